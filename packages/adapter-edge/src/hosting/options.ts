import type { BlogOptions, ContentSource } from "@blogmcp/core";

/** The host's environment variables. */
export type Environment = Record<string, string | undefined>;

/** Gives the library's options. It is called once, when the host's environment is ready. */
export type Configure<Env = Environment> = (env: Env) => BlogOptions;

/** The library's options, with what every host adds to them. */
export interface HostOptions extends Omit<BlogOptions, "source"> {
  /** The address of a site that publishes its index. It wins over `source`. Default: the site on this host. */
  site?: string;
  source?: ContentSource;
  /** Serve `/ai`, `llms.txt`, the markdown twins, the research tools and the server card. Default: true. */
  pages?: boolean;
}

/** What `blogmcp()` takes on every host: the options, or a function from the host's environment to them. */
export type HostSettings<Env = Environment> = HostOptions | ((env: Env) => HostOptions);

export function optionsFrom<Env>(settings: HostSettings<Env>, env: Env): HostOptions {
  return typeof settings === "function" ? settings(env) : settings;
}
