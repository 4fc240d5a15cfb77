import { createRequire, isBuiltin } from "node:module";
import type { Options } from "tsup";

const withPrefix = (name: string): string => name.replace(/^(node:)?/, "node:");

/** Makes one bundle that runs on Node and at the edge: only a chunk that uses Node's modules imports them. */
export const anyRuntime: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "any-runtime",
  setup({ onResolve, onLoad, resolve }) {
    // The SDK picks a JSON Schema validator by runtime, and the one for workerd runs everywhere.
    onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ importer, resolveDir, kind }) =>
      importer.endsWith("stdio.mjs")
        ? { path: "process", namespace: "stdio" }
        : resolve("./shimsWorkerd.mjs", { resolveDir, kind }),
    );
    onLoad({ filter: /./, namespace: "stdio" }, () => ({
      contents: 'export { default as process } from "node:process";',
    }));

    // Its other builds import node:diagnostics_channel, at which a bundler for the edge warns or stops.
    onResolve({ filter: /^lru-cache$/ }, ({ importer }) => ({
      path: createRequire(importer)
        .resolve("lru-cache")
        .replace(/(?<=[\\/]dist[\\/])(commonjs|esm)\b.*/, "esm/browser/index.min.js"),
      sideEffects: false,
    }));

    // An ES module has no require(), so a CommonJS package gets Node's modules through an import.
    onResolve({ filter: /^[a-z]/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined;
      if (kind === "require-call") return { path: withPrefix(path), namespace: "required" };
      return { path: withPrefix(path), external: true, sideEffects: false };
    });
    onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `import builtIn from "${path}"; module.exports = builtIn;`,
    }));
  },
};
