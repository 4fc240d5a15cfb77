import type { Site } from "../catalogue/item.js";
import { LOOPBACK_HOST } from "../http/origins.js";
import type { PluginContext, Visit } from "../http/plugin.js";

export interface OwnAddress {
  /** What our routes lie below, with no final slash. A caller's `Host` gets into it only if it is loopback, or the platform vouches for it. */
  base: string;
  /** The same for links that may be relative: only the base path, where `base` is a guess. */
  linkBase: string;
}

export function ownAddress({ publicUrl, basePath, library }: PluginContext, site: Site, visit: Visit): OwnAddress {
  const at = (origin: string): OwnAddress => ({ base: origin + basePath, linkBase: origin + basePath });
  if (publicUrl) return at(publicUrl);
  if (visit.host.origin) return at(visit.host.origin);
  const { request } = visit;
  const asked = new URL(request.url);
  // A proxy often names the loopback server behind it, which is of no use to the reader in front.
  const isProxied = request.headers.has("x-forwarded-for") || request.headers.has("forwarded");
  if (!isProxied && LOOPBACK_HOST.test(asked.host)) return at(asked.origin);

  const { origin, host } = new URL(site.url);
  if (asked.host === host) return at(origin);
  library.owner.warn(
    `A request named another host than ${host}. If this server has an address of its own, set \`publicUrl\` (--public-url).`,
  );
  return { ...at(origin), linkBase: basePath };
}

/** The `Link` header by which a page points to the llms.txt that covers it. */
export function describedBy(base: string): string {
  return `<${base}/llms.txt>; rel="describedby"`;
}
