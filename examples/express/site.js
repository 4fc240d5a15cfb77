// A stand-in for your own routes. It asks the markdown source what is published, so it shows no draft either.
import { markdown } from "blogmcp/markdown";
import { Router } from "express";
import MarkdownIt from "markdown-it";

const posts = markdown("content", { prefix: "/posts" });
const renderer = new MarkdownIt();
const { escapeHtml } = renderer.utils;

function page(title, body) {
  return `<!doctype html><html lang="en"><title>${escapeHtml(title)}</title><h1>${escapeHtml(title)}</h1>${body}`;
}

export const site = Router();

site.get("/", async (_request, response) => {
  const { entries } = await posts.list();
  const links = entries.map(({ url, title }) => `<li><a href="${escapeHtml(url)}">${escapeHtml(title)}</a>`);
  response.send(page("My Blog", `<ul>${links.join("")}</ul>`));
});

site.get("/posts/*path", async (request, response, next) => {
  const { entries } = await posts.list();
  const entry = entries.find(({ url }) => decodeURI(url) === decodeURI(request.path));
  const body = entry && (await posts.read(entry));
  if (body === undefined) return next();
  response.send(page(entry.title, renderer.render(body)));
});
