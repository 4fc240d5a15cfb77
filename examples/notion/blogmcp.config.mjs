import { existsSync } from "node:fs";
import { notion } from "blogmcp/notion";

if (existsSync(".env")) process.loadEnvFile(".env");
const { NOTION_DATABASE, NOTION_TOKEN, SITE_URL } = process.env;
if (!NOTION_DATABASE) throw new Error("Set NOTION_DATABASE: copy .env.example to .env and fill it in.");

export default {
  name: "My Blog",
  url: SITE_URL,
  source: notion(NOTION_DATABASE, {
    token: NOTION_TOKEN,
    // The usual blog templates need no more. For other databases:
    // columns: { published: "Stage", date: "Goes live" },
    // publishedValues: ["Live"],
    // prefix: "/blog",
  }),
};
