import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/redis.ts", "src/sqlite.ts"],
  format: "esm",
  target: "node26",
  clean: true,
  // node:sqlite has no name without its prefix.
  removeNodeProtocol: false,
});
