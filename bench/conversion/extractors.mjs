import { Readability } from "@mozilla/readability";
import { Defuddle } from "defuddle/node";
import { parseHTML } from "linkedom";
import { toMarkdown } from "../../packages/source-web/src/html/to-markdown.ts";
import { readPage } from "../../packages/source-web/src/site/page.ts";

/** Each turns a page into markdown. Readability gives only HTML, so it borrows our conversion. */
export const EXTRACTORS = {
  blogmcp(html, url) {
    const { outcome } = readPage(html, new URL(url), new URL("/", url));
    return typeof outcome === "string" ? "" : toMarkdown(outcome.html);
  },
  async Defuddle(html, url) {
    // `useAsync` would let it fetch from other sites.
    return (await Defuddle(parseHTML(html).document, url, { markdown: true, useAsync: false })).content;
  },
  Readability(html) {
    return toMarkdown(new Readability(parseHTML(html).document, { keepClasses: true }).parse()?.content ?? "");
  },
};
