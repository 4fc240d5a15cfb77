import path from "node:path";
import type { Options } from "tsup";
import * as languages from "../src/languages/index.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];
type Esbuild = Parameters<Plugin["setup"]>[0]["esbuild"];

const FOR_BROWSERS = { bundle: true, minify: true, target: "es2022", write: false, metafile: true } as const;

/**
 * Imports code for the browser as text, bundled and minified:
 * - `./file?raw` is a script or a style sheet, to put in a page;
 * - `./file?modules` is `{ index, de, fr, … }`: that file as an ES module, and one module for each stemmer.
 */
export const browserCode: Plugin = {
  name: "browser-code",
  setup({ onResolve, onLoad, esbuild }) {
    onResolve({ filter: /\?(raw|modules)$/ }, (file) => ({
      path: path.relative(".", path.join(file.resolveDir, file.path)),
      namespace: "browser",
    }));
    onLoad({ filter: /\?raw$/, namespace: "browser" }, async (file) => {
      const built = await esbuild.build({ ...FOR_BROWSERS, entryPoints: [file.path.replace("?raw", "")] });
      return { contents: built.outputFiles[0]?.text.trim(), loader: "text" };
    });
    onLoad({ filter: /\?modules$/, namespace: "browser" }, async (file) => {
      const sources = [
        ["index", `export * from ${JSON.stringify(path.resolve(file.path.replace("?modules", "")))}`],
        ...Object.keys(languages).map((code) => [code, `export { ${code} as load } from "./src/languages/index.ts"`]),
      ];
      const modules = sources.map(async ([name, source = ""]) => [name, await bundleModule(esbuild, source)]);
      return { contents: JSON.stringify(Object.fromEntries(await Promise.all(modules))), loader: "json" };
    });
  },
};

/** Sites publish these modules, so each begins by naming the packages in it. */
async function bundleModule(esbuild: Esbuild, contents: string): Promise<string> {
  const stdin = { contents, resolveDir: "." };
  const { outputFiles, metafile } = await esbuild.build({ ...FOR_BROWSERS, stdin, format: "esm", charset: "utf8" });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file]?.bytesInOutput),
  );
  const packages = new Set(used.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));
  return `/*! From blogmcp, with these npm packages under their own licences: ${[...packages].sort().join(", ")} */\n${outputFiles[0]?.text}`;
}
