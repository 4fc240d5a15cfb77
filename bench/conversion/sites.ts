import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { here, scratch } from "../processes.js";

/** A project's markdown, and the HTML that its generator made of it. */
export interface BuiltProject {
  name: string;
  source: string;
  built: string;
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

const markdownIn = (folder: string): string =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(md|markdown)$/.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8"))
    .join("\n");

/** The site's own shortcodes are in its theme, so each is replaced by one that shows only what it encloses. */
function buildHugo(source: string, built: string): void {
  const themes = `${built}-themes`;
  fs.cpSync(here("conversion/theme"), path.join(themes, "bench"), { recursive: true });
  const text = markdownIn(source);
  for (const [, name] of text.matchAll(/\{\{[<%] *(?!ref|relref|figure|highlight)([\w-]+)/g)) {
    const encloses = new RegExp(`\\{\\{[<%] */ *${name}`).test(text);
    write(path.join(themes, `bench/layouts/shortcodes/${name}.html`), encloses ? "{{ .Inner }}" : " ");
  }
  const env = { ...process.env, HUGO_THEME: "bench", HUGO_MARKUP_GOLDMARK_RENDERER_UNSAFE: "true" };
  execFileSync("hugo", ["--source", source, "--themesDir", themes, "--destination", built], { env });
}

/** The posts alone, in Jekyll's default theme. A link to a page that is not there leads to the home page. */
function buildJekyll(source: string, built: string): void {
  const project = `${built}-project`;
  fs.cpSync(path.join(source, "_posts"), path.join(project, "_posts"), { recursive: true });
  for (const [, file = ""] of markdownIn(project).matchAll(/\{% link\s+(?!_posts)(\S+)/g)) {
    write(path.join(project, file), "---\npermalink: /\n---\n");
  }
  const settings = {
    theme: "minima",
    plugins: ["jekyll-feed", "jekyll-seo-tag", "jekyll-sitemap"],
    defaults: [{ scope: { path: "", type: "posts" }, values: { layout: "post" } }],
  };
  write(`${built}.yml`, JSON.stringify(settings));
  const config = `${path.join(source, "_config.yml")},${built}.yml`;
  execFileSync("jekyll", ["build", "--quiet", "--source", project, "--destination", built, "--config", config], {
    stdio: "pipe",
  });
}

/** `given` is a Hugo or Jekyll project to build, or `MARKDOWN=HTML` for a project that is built already. */
export function buildProject(given: string): BuiltProject {
  const [folder = "", output] = given.split("=").map((part) => path.resolve(part));
  const name = path.relative(path.join(folder, "../../.."), folder);
  if (output) return { name, source: folder, built: output };
  const work = fs.mkdtempSync(path.join(scratch, "conversion-"));
  const [source, built] = [path.join(work, "source"), path.join(work, "html")];
  fs.cpSync(folder, source, { recursive: true });
  (fs.existsSync(path.join(source, "_posts")) ? buildJekyll : buildHugo)(source, built);
  return { name, source, built };
}
