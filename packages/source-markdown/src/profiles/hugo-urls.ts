import { unescape as decode } from "node:querystring";
import { dateParts, type When } from "../files/dates.js";
import { asFields, asList, asText, type Fields, field, isFields, isYes, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { matches } from "../files/globs.js";
import { folderOf, join, nameOf } from "../files/paths.js";
import type { Context } from "../profile.js";
import { fillTokens, withoutAccents } from "./slugs.js";

export interface HugoPage {
  /** Its place in the content tree, without extension, language or `index`. */
  route: string;
  kind: "home" | "section" | "page";
  language: string;
  /** The sections that hold it, outermost first. */
  sections: { route: string; fields?: Fields }[];
  fields: Fields;
  date?: When;
}

/** Whether the `target` of a cascade or a permalink takes in the page. */
export function isTarget(
  target: unknown,
  { route, kind, language }: Pick<HugoPage, "route" | "kind" | "language">,
): boolean {
  const wanted = {
    [`/${route.replaceAll(" ", "-")}`]: field(target, "path"),
    [kind]: field(target, "kind"),
    [language]: field(target, "lang") ?? field(field(field(target, "sites"), "matrix"), "languages"),
    production: field(target, "environment"),
  };
  return Object.entries(wanted).every(([value, globs]) => {
    const fits = (glob: unknown): boolean =>
      matches(value.toLowerCase(), String(glob).toLowerCase().replace(/^! /, "!"));
    return globs === undefined || asList(globs).some(fits);
  });
}

function sanitize(text: string, config: Fields): string {
  const kept = (isYes(config.removepathaccents) ? withoutAccents(text) : text)
    .replace(/%(?![\da-f]{2})|[^\p{L}\p{Nd}\p{M}\s%./\\_#+~@-]/giu, "")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/- |(?<!-) -?/g, "-");
  return isYes(config.disablepathtolower) ? kept : kept.toLowerCase();
}

const slugOf = ({ fields }: HugoPage): string | undefined => textField(fields, "slug")?.replace(/^-+|(?<!-)-+$/g, "");

function sliceOf(names: string[], range: string): string[] {
  const [from, to] = range
    .split(":")
    .map((bound) => (bound === "last" ? names.length - 1 : bound ? +bound : undefined));
  return range.includes(":") ? names.slice(from, to) : names.slice(from, (from ?? 0) + 1);
}

function expand(pattern: string, page: HugoPage, config: Fields): string {
  const { year, month, day, monthName, weekday, weekdayName, yearDay } = dateParts(
    page.date ?? { clock: new Date("0001-01-01T00:00Z"), instant: 0 },
  );
  const slug = slugOf(page);
  const title = textField(page.fields, "title") ?? "";
  const name = nameOf(page.route);
  const sections = page.sections.map(({ route }) => nameOf(route));
  const slugs = page.sections.map(({ route, fields }) => textField(fields, "slug", "title") ?? nameOf(route));
  const values: Record<string, string> = {
    year: `${+year}`,
    month,
    day,
    title,
    monthname: monthName,
    weekday: `${weekday}`,
    weekdayname: weekdayName,
    yearday: `${yearDay}`,
    slug: slug ?? title,
    section: sections[0] ?? "",
    sectionslug: slugs[0] ?? "",
    filename: name,
    contentbasename: name,
    slugorfilename: slug ?? name,
    slugorcontentbasename: slug ?? name,
    // Go writes a date format as its own reference date, 2 January 2006.
    "2006": year,
    "06": year.slice(2),
    "01": month,
    "1": `${+month}`,
    "02": day,
    "2": `${+day}`,
    January: monthName,
    Jan: monthName.slice(0, 3),
    Monday: weekdayName,
    Mon: weekdayName.slice(0, 3),
  };
  return fillTokens(pattern, (token) => {
    const [, list, range = ":"] = /^(sections|sectionslugs)(?:\[(.*)\])?$/.exec(token) ?? [];
    const value = list
      ? sliceOf(list === "sections" ? sections : slugs, range).join("/")
      : Object.hasOwn(values, token)
        ? values[token]
        : undefined;
    // Hugo decodes the result as if it were a query, in which + is a space.
    return value && sanitize(value, config).replaceAll("+", " ");
  });
}

function patternFor(page: HugoPage, permalinks: unknown): string | undefined {
  if (Array.isArray(permalinks))
    return textField(
      permalinks.find((rule) => isTarget(field(rule, "target"), page)),
      "pattern",
    );
  const section = page.sections[0]?.route.toLowerCase().replaceAll(" ", "-") ?? "/";
  const all = asFields(permalinks);
  return asText(asFields(all[page.kind])[section]) ?? (page.kind === "page" ? asText(all[section]) : undefined);
}

/** The page's path below the base URL. `home` is its language's folder, if it has one. */
export function hugoUrl(page: HugoPage, config: Fields, home: string): string {
  const own = textField(page.fields, "url");
  if (own) {
    const path = join(own.startsWith("/") ? "" : home, expand(own, page, config));
    return own.endsWith("/") || !nameOf(path).includes(".") ? `${path}/` : path.replace(/(^|\/)index\.html$/, "/");
  }
  const pattern = patternFor(page, config.permalinks);
  const slug = page.kind === "page" ? slugOf(page) : undefined;
  const route = isYes(config.disablepathtolower) ? page.route : page.route.replaceAll(" ", "-");
  const usual = slug ? join(folderOf(route), slug) : route;
  const path = join(home, sanitize(pattern ? expand(pattern, page, config) : usual, config));
  const { uglyurls } = config;
  const isUgly = isYes(isFields(uglyurls) ? uglyurls[page.sections[0]?.route.toLowerCase() ?? ""] : uglyurls);
  if (isUgly && page.kind === "page") return `${path}.html`;
  return `${path}/`;
}

/** A path from the top of the site, put below the base URL unless it already has the base path. */
export function belowBase(href: string, base: string): string {
  const path = base.replace(/^https?:\/\/[^/]*/, "");
  return base + (href.startsWith(`${path}/`) ? href.slice(path.length) : href);
}

/** A bundle's files are published once, in the folder of its page in the main language. */
export function resourceUrl(folder: Folder, href: string, { path, url, find }: Context): string | undefined {
  const mayMove = /^index\.[\w-]+\./.test(nameOf(path)) || (nameOf(path).startsWith("index.") && !url.endsWith("/"));
  if (!mayMove || !folder.has(join(folderOf(path), decode(href.replace(/[?#].*/, ""))))) return undefined;
  const isTranslation = /^index\.[\w-]+\.\w+$/.test(nameOf(path)) && folder.has(join(folderOf(path), "index.md"));
  const main = isTranslation ? find("index.md") : undefined;
  return `${(typeof main === "object" ? main.url : url).replace(/(\.html|\/)$/, "")}/${href}`;
}
