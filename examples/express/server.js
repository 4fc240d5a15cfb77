import { markdown } from "blogmcp/markdown";
import blogmcp from "blogmcp/node";
import express from "express";
import { site } from "./site.js";

const { PORT = "3000", HOST = "localhost" } = process.env;

const app = express();
// First, so that no catch-all page answers in its place.
app.use(blogmcp({ name: "My Blog", url: "http://localhost:3000", source: markdown("content", { prefix: "/posts" }) }));
app.use(site);

app.listen(Number(PORT), HOST, (error) => {
  if (error) throw error;
  console.log(`The blog is at http://${HOST}:${PORT}, and assistants connect to /mcp`);
});
