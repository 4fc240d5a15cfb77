import { astro } from "./astro.js";
import { built } from "./built.js";
import { docusaurus } from "./docusaurus.js";
import { eleventy } from "./eleventy.js";
import { hexo } from "./hexo.js";
import { hugo } from "./hugo.js";
import { jekyll } from "./jekyll.js";
import { markdownSite } from "./markdown-site.js";
import { plain } from "./plain.js";
import { quartz } from "./quartz.js";
import { zola } from "./zola.js";

/** In the order of detection: those that share a config file's name with another come before it. */
const NAMED = {
  astro,
  docusaurus,
  quartz,
  eleventy,
  "markdown-site": markdownSite,
  zola,
  hugo,
  hexo,
  jekyll,
  plain,
};

export const PROFILES = { ...NAMED, built };

export type GeneratorName = keyof typeof NAMED;

export const GENERATORS = Object.keys(NAMED) as readonly GeneratorName[];
