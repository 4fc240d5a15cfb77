import node from "@astrojs/node";
import { defineConfig } from "astro/config";
import blogmcp from "blogmcp/astro";

export default defineConfig({
  site: "http://localhost:4321",
  adapter: node({ mode: "standalone" }),
  integrations: [blogmcp()],
});
