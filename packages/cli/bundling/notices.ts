import fs from "node:fs";
import path from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
/** How the MCP SDK's files mark a package that was compiled into them. */
const INLINED = /^\/\/#region \S*\/node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;
const HOISTED = "../../node_modules/.pnpm/node_modules";

/** Replaces the bundler's list of input files in this folder with their licences. */
export function writeNotices(folder: string): void {
  const metafile = path.join(folder, "metafile-esm.json");
  const { inputs } = JSON.parse(fs.readFileSync(metafile, "utf8"));
  fs.rmSync(metafile);
  fs.writeFileSync(path.join(folder, "THIRD-PARTY-NOTICES.txt"), noticesFor(Object.keys(inputs)));
}

function noticesFor(inputs: string[]): string {
  const folders = new Set<string>();
  const carried = new Set<string>();
  for (const input of inputs.filter((file) => fs.existsSync(file))) {
    const folder = input.match(PACKAGE_FOLDER)?.[0];
    if (!folder) {
      for (const file of licenceFiles(path.dirname(input))) carried.add(file);
      continue;
    }
    // trousse and @cfworker/json-schema come inside other packages, and are among our devDependencies for their licences.
    folders.add(folder.replace(/.*\/dist\/node_modules/, "node_modules"));
    for (const [, name] of fs.readFileSync(input, "utf8").matchAll(INLINED)) folders.add(`${HOISTED}/${name}`);
  }

  const notices = [...folders].map((folder) => {
    const { name, license, repository } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    const files = licenceFiles(folder);
    const elsewhere = `\n\nThe package has no licence file. Its terms and authors are at ${repository?.url ?? repository}`;
    return notice(`${name} (${license})${files.length > 0 ? "" : elsewhere}`, files);
  });
  // A package of ours that bundles another keeps its licence in dist, as LICENSE-<name>.
  for (const file of carried)
    if (file.includes("LICENSE-")) notices.push(notice(file.replace(/.*LICENSE-/, ""), [file]));
  const opening = "The code in this folder includes the following packages, each under its own licence.";
  return `${[opening, ...[...new Set(notices)].sort()].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function notice(heading: string, files: string[]): string {
  return [heading, ...files.map((file) => fs.readFileSync(file, "utf8").trim())].join("\n\n");
}

function licenceFiles(folder: string): string[] {
  return fs
    .readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice|copying)/i.test(name))
    .map((name) => path.join(folder, name));
}
