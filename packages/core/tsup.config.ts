import { defineConfig } from "tsup";
import { browserCode } from "./bundling/browser-code.js";

export default defineConfig({
  // Each folder with an index.ts is a subpath in package.json.
  entry: ["src/index.ts", "src/*/index.ts"],
  format: "esm",
  target: "es2022",
  platform: "neutral",
  clean: true,
  define: { IS_RELEASE: String(Boolean(process.env.BLOGMCP_RELEASE)) },
  esbuildPlugins: [browserCode],
});
