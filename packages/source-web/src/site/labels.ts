import { css, textOf } from "../html/dom.js";
import { headingText } from "../html/headings.js";
import { plainText } from "../html/visible.js";
import { names } from "../text.js";
import type { Region } from "./article.js";
import { isInSentence } from "./byline.js";
import { H1 } from "./chrome.js";

const TAG_LINK = css('a[rel~=tag], a[href*="/tags/"], a[href*="/tag/"], .quarto-category');
const OWN_TAG = /^(?!https?:|\/\/).*\/tags?\/[^/]/;
const MAX_TAGS = 20;

/** The tags that the article links to. Outside an article, or in numbers, such links are the site's tag cloud. */
export function linkedTags(article: Region, base: URL): string[] {
  const links = "attribs" in article ? TAG_LINK.all(article) : [];
  const own = links.filter(
    ({ attribs }) =>
      !attribs.href || attribs.rel?.includes("tag") || OWN_TAG.test(attribs.href?.replace(base.origin, "") ?? ""),
  );
  if (own.length > MAX_TAGS) return [];
  return names(own.filter((link) => !isInSentence(link)).map((link) => textOf(link).replace(/^#/, "")));
}

const SEPARATOR = "(?: [-|–—·•:»/]{1,3}|:) ";
const SEPARATES = new RegExp(SEPARATOR);
const SITE_SUFFIX = new RegExp(`^${SEPARATOR}`);
const SITE_PREFIX = new RegExp(`${SEPARATOR}$`);
const H2 = css("h2");

/** The site's name, from what its home page is called. */
export const siteNameIn = (title: string): string =>
  title.replace(new RegExp(`^home${SEPARATOR}|${SEPARATOR}home$`, "i"), "");

/** The page's title without the site's name, which `<title>` and often Open Graph add to it. */
export function titleOf(main: Region, titles: string[], siteName = ""): string | undefined {
  const isOwn = (text: string): boolean => text !== "" && text !== siteName;
  const headings = H1.all(main).map(headingText).filter(isOwn);
  const written = titles.find(isOwn);
  if (!written) return headings[0];
  // A title about HTML has its tags and entities in the heading too.
  const title = headings.some((heading) => /[<&]/.test(heading) && written.includes(heading))
    ? written
    : plainText(written);
  const leads = (part: string): boolean => title.startsWith(part) && SITE_SUFFIX.test(title.slice(part.length));
  const trails = (part: string): boolean => title.endsWith(part) && SITE_PREFIX.test(title.slice(0, -part.length));
  // A home page often adds a motto to the name.
  const ending = [siteName, ...siteName.split(SEPARATES)].find(trails);
  if (headings.includes(title) && !trails(siteName)) return title;
  if (ending) return title.slice(0, -ending.length).replace(SITE_PREFIX, "");
  if (leads(siteName)) return title.slice(siteName.length).replace(SITE_SUFFIX, "");
  const shown = headings.length > 0 ? headings : [textOf(H2.first(main))];
  return shown.find(leads) ?? shown.find(trails) ?? title;
}
