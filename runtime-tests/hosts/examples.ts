import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { here, run } from "./processes.js";

/** A copy of an example outside the repository, installed from the tarballs as a user's would be from npm. */
export interface Example {
  folder: string;
  read(name: string): string;
  write(files: Record<string, string>): void;
  /** The names of the files below one of its folders. */
  list(below: string): string[];
  remove(): void;
}

function fromTarballs(dependencies: Record<string, string> = {}): Record<string, string> {
  const tarballs = fs.readdirSync(here("../../tarballs"));
  const pairs = Object.entries(dependencies).map(([name, range]) => {
    const file = tarballs.find((each) => each.replace(/-\d.*/, "") === name.replace("@blogmcp/", "blogmcp-"));
    return [name, file ? here(`../../tarballs/${file}`) : range];
  });
  // The pinned wrangler is on the PATH.
  return Object.fromEntries(pairs.filter(([name]) => name !== "wrangler"));
}

/** The block of docs/hosts.md that opens with this comment, so that what the manual shows is what is run. */
export function fromManual(comment: string): string {
  const blocks = fs.readFileSync(here("../../docs/hosts.md"), "utf8").split(/^```.*\n/m);
  const block = blocks.find((each) => each.startsWith(`// ${comment}\n`));
  if (!block) throw new Error(`docs/hosts.md has no block that opens with "// ${comment}".`);
  return block;
}

export async function installExample(name: string, more: Record<string, string> = {}): Promise<Example> {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `blogmcp-${name}-`)));
  fs.cpSync(here(`../../examples/${name}`), folder, { recursive: true });
  const read = (file: string): string => fs.readFileSync(path.join(folder, file), "utf8");
  const manifest = JSON.parse(read("package.json"));
  const example: Example = {
    folder,
    read,
    write(files) {
      for (const [file, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
        fs.writeFileSync(path.join(folder, file), text);
      }
    },
    list: (below) =>
      fs
        .readdirSync(path.join(folder, below), { recursive: true, encoding: "utf8" })
        .filter((file) => fs.statSync(path.join(folder, below, file)).isFile()),
    remove: () => fs.rmSync(folder, { recursive: true, force: true }),
  };
  const dependencies = fromTarballs({ ...manifest.dependencies, ...more });
  const devDependencies = fromTarballs(manifest.devDependencies);
  example.write({ "package.json": JSON.stringify({ ...manifest, dependencies, devDependencies }) });
  await run("npm install --prefer-offline --no-audit --no-fund --ignore-scripts", folder);
  return example;
}
