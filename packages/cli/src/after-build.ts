// The program that a framework's integration runs in the project's folder, with the build's details as JSON.
import fs from "node:fs";
import path from "node:path";
import { vercelAddress } from "@blogmcp/adapter-edge/hosting";
import { PUBLISHED_FOLDER } from "@blogmcp/core";
import { blogOptions, printNotice } from "./blog-options.js";
import type { FinishedBuild } from "./integrations/publish.js";
import { count } from "./inventory.js";
import { removeStaticFiles, unlessReadBack, writeStaticFiles } from "./static-build.js";

async function afterBuild({ built, published = built, url: known, server }: FinishedBuild): Promise<void> {
  // Whatever happens next, the last build's files must not outlive a post that has been withdrawn.
  removeStaticFiles(published);
  const given = await blogOptions(".", {}, built);
  const url = given.url ?? known ?? (await given.source.list({})).site?.url ?? platformAddress(server?.basePath);
  if (!url) {
    fs.rmSync(path.join(published, PUBLISHED_FOLDER), { recursive: true, force: true });
    return printNotice("Wrote nothing, since the site's address is not known. Set `url` in blogmcp.config.mjs.");
  }
  const options = { ...server, ...given, url };
  const files = await unlessReadBack(published, options, () =>
    writeStaticFiles(published, { ...options, hasServer: server && true }),
  );
  printNotice(`Wrote the index and ${count(files, "static file")} to ${published}`);
}

function platformAddress(basePath = ""): string | undefined {
  const { env } = process;
  const origin = vercelAddress(env) ?? (env.NETLIFY && env.URL);
  return origin && origin + basePath;
}

afterBuild(JSON.parse(process.argv[2] ?? "")).catch((error: unknown) => {
  printNotice(error);
  process.exit(1);
});
