import v8 from "node:v8";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { blogOptions, SOURCE_FLAGS, SOURCE_HELP } from "../blog-options.js";
import { defineCommand } from "../command.js";
import { count, STRICT_FLAG } from "../inventory.js";
import { buildAndReport } from "../snapshot-build.js";
import { keepApart, mayBeReadBack, removeStaticFiles, unlessReadBack, writeStaticFiles } from "../static-build.js";

export const command = defineCommand({
  summary: "Write the index that a site publishes, or a private snapshot",
  operands: "[source]",
  flags: {
    out: { value: "DIR", help: "The snapshot's folder. Keep it out of what the site serves" },
    static: {
      value: "DIR",
      help: "Write the index, llms.txt, markdown twins and /ai into this folder, which the site serves",
    },
    "public-url": { value: "URL", help: "The server's address for the static files, if it is not the site's" },
    ...STRICT_FLAG,
    ...SOURCE_FLAGS,
  },
  notes: SOURCE_HELP,

  async run([source = "."], flags) {
    // A build is over before deep inlining pays for its compiling, which costs a seventh of the CPU.
    v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
    // V8 would let garbage grow to three times what a large build keeps.
    v8.setFlagsFromString("--heap-growing-percent=30");
    const { out, static: published } = flags;
    if (!out && !published)
      throw new Error(
        "Say where to write: --static DIR for what the site serves, or --out DIR for a private snapshot.",
      );
    if (flags["public-url"] && !published) throw new Error("--public-url does nothing without --static DIR.");
    keepApart(out, published);
    if (out) (await import("../projects.js")).keepUnpublished(out);
    const isRisky = published && mayBeReadBack(published, source);
    const options = { ...(await blogOptions(source, flags)), strict: flags.strict };
    if (isRisky) removeStaticFiles(published);

    if (out) {
      const { posts, pages } = await buildAndReport(out, options);
      console.log(`Wrote ${count(posts, "post")} and ${count(pages, "page")} to ${out}`);
    }
    if (!published) return;
    // Reading the new snapshot spares the source, and keeps the two in step.
    const content = out ? snapshotFolder(out) : options.source;
    const publicUrl = flags["public-url"] ?? options.publicUrl;
    // A private snapshot is of use only to a server.
    const hasServer = out ? true : undefined;
    const write = (): Promise<number> =>
      writeStaticFiles(published, { ...options, source: content, publicUrl, hasServer });
    const files = await (isRisky ? unlessReadBack(published, options, write) : write());
    console.log(`Wrote ${count(files, "static file")} to ${published}`);
  },
});
