import { defineConfig } from "tsup";

export default defineConfig({
  // Each folder is a subpath in package.json.
  entry: ["src/*/index.ts"],
  external: ["cloudflare:workers"],
  format: "esm",
  target: "es2022",
  platform: "neutral",
  clean: true,
});
