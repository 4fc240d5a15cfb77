import fs from "node:fs";
import path from "node:path";
import type { SiteInfo } from "@blogmcp/core";
import { createPacer } from "@blogmcp/core/fetching";
import {
  DATA_ENTRY,
  type GeneratorName,
  HTML,
  type MarkdownSource,
  markdown,
  type Place,
  projectFiles,
  type SourceFile,
} from "@blogmcp/source-markdown";
import type { ProjectOptions } from "./options.js";
import { hiddenBecause, type Original, originalOf } from "./originals.js";

/** What installers and builds leave in a project. */
const GENERATED = /(^|\/)(site-packages|_blogmcp|\.(output|svelte-kit|vercel|netlify|nuxt|wrangler|quarto))\//;
/** Folders that are published as they are. Markdown there is usually a copy of a post, made for assistants. */
const STATIC = /^(public|static)\//;

/** A project's source files, with their verdicts. */
export function openSourceFiles({ rules, root, generator, outputs = [] }: Place, { series }: ProjectOptions) {
  const own =
    rules === "data"
      ? markdown(root, { generator: generator as GeneratorName, series })
      : projectFiles(root, { series });
  /** Content that a link leads to, outside the project. Its text is never served, but its marks count. */
  const linked = new Map<string, MarkdownSource>();
  const throughLink = new WeakMap<SourceFile, SourceFile>();

  async function followLinks(files: SourceFile[], onNew: (source: MarkdownSource) => void): Promise<SourceFile[]> {
    const all: SourceFile[] = [];
    for (const file of files) {
      const link = file.hidden?.cause === "unreadable" && path.join(root, file.path);
      if (!link || !fs.existsSync(path.join(link, "/"))) all.push(file);
      else {
        const source = linked.get(link) ?? projectFiles(link, { series });
        await source.list();
        if (!linked.has(link)) onNew(source);
        linked.set(link, source);
        for (const inner of source.files()) {
          const outer = throughLink.get(inner) ?? { ...inner, path: `${file.path}/${inner.path}` };
          throughLink.set(inner, outer);
          all.push(outer);
        }
      }
    }
    return all;
  }

  return {
    own,
    /** `output` is left out, as is any other build: a copy of a post must not speak for it once it is withdrawn. */
    async list(site: SiteInfo | undefined, output: string, onNew: (source: MarkdownSource) => void) {
      const listing = await own.list(site);
      const builds = [path.relative(root, output).replaceAll(path.sep, "/"), ...outputs].map((name) => `${name}/`);
      const isSource = ({ path }: SourceFile): boolean =>
        !GENERATED.test(path) && !builds.some((build) => path.startsWith(build));
      const [originals, pace] = [[] as Original[], createPacer()];
      for (const file of await followLinks(own.files().filter(isSource), onNew)) {
        await pace();
        originals.push(originalOf(file));
      }
      const isStatic = ({ file }: Original): boolean => STATIC.test(file.path) && !file.hidden?.isMarked;
      // HTML with no front matter is a template, a download or an old build.
      const isPage = ({ file, details }: Original): boolean =>
        file.hidden?.cause !== "format" || !HTML.test(file.path) || details.title !== undefined;
      // Data may be settings or a menu, so it counts only as a dated post that is kept back.
      const isData = (original: Original): boolean =>
        DATA_ENTRY.test(original.file.path) && !(original.details.date && hiddenBecause(original, Date.now()));
      const hasOthers = originals.some((original) => original.details.date && !isStatic(original));
      return {
        site: listing.site,
        originals: originals.filter((each) => isPage(each) && !isData(each) && !(hasOthers && isStatic(each))),
      };
    },
  };
}
