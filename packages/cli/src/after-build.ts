// The program that a framework's integration runs in the project's folder, with the build's details as JSON.
import { vercelAddress } from "@blogmcp/adapter-edge/hosting";
import { blogOptions, tell } from "./blog-options.js";
import type { FinishedBuild } from "./integrations/publish.js";
import { count } from "./inventory.js";
import { removeStaticFiles, writeStaticFiles } from "./static-build.js";

async function afterBuild({ built, published = built, url: known, server }: FinishedBuild): Promise<void> {
  const options = await blogOptions(".", {}, built);
  const { env } = process;
  const origin = vercelAddress(env) ?? (env.NETLIFY && env.URL);
  const url =
    options.url ?? known ?? (await options.source.list({})).site?.url ?? (origin && origin + (server?.basePath ?? ""));
  if (!url) {
    removeStaticFiles(published);
    return tell("Wrote nothing, since the site's address is not known. Set `url` in blogmcp.config.mjs.");
  }
  const files = await writeStaticFiles(published, { ...server, ...options, url });
  tell(`Wrote the index and ${count(files, "static file")} to ${published}`);
}

afterBuild(JSON.parse(process.argv[2] ?? "")).catch((error: unknown) => {
  tell(error);
  process.exit(1);
});
