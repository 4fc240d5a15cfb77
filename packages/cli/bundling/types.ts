import { execSync } from "node:child_process";
import fs from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";

/** Where tsconfig.library.json puts the declarations of src/library. */
const EMITTED = path.resolve("node_modules/.cache/declarations");
const SPECIFIER = /(?<=^(?:import|export|\})[^"'\n]*from |import\()(["'])(.+?)\1/gm;

/** Gives each subpath its types, by copying every declaration file that they lead to, except those of `isInstalled`. */
export function copyTypes(subpaths: Record<string, string>, folder: string, isInstalled: RegExp): void {
  execSync("tsc -p tsconfig.library.json", { stdio: "inherit" });
  const copies = new Map<string, string>();

  /** Gives the name by which `importer` imports the copy. */
  function copy(module: string, importer: string): string {
    const file = declarationsOf(module);
    let target = copies.get(file);
    if (!target) {
      const self = path.resolve(folder, "types", shortName(file));
      target = self;
      copies.set(file, self);
      const text = fs.readFileSync(file, "utf8").replace(SPECIFIER, (whole, _, name: string) => {
        if (isBuiltin(name) || isInstalled.test(name)) return whole;
        const isRelative = name.startsWith(".");
        return `"${copy(isRelative ? path.resolve(file, "..", name) : createRequire(file).resolve(name), self)}"`;
      });
      write(self, text);
    }
    const way = path.relative(path.dirname(importer), target).replaceAll("\\", "/");
    return `${way.startsWith(".") ? "" : "./"}${way.replace(/\.d\.ts$/, ".js")}`;
  }

  for (const [subpath, entry] of Object.entries(subpaths)) {
    const file = path.resolve(folder, `${subpath}.d.ts`);
    const module = entry.replace(path.resolve("src"), EMITTED);
    const from = copy(module, file);
    const hasDefault = /^export default|as default\b/m.test(fs.readFileSync(declarationsOf(module), "utf8"));
    write(file, `export * from "${from}";\n${hasDefault ? `export { default } from "${from}";\n` : ""}`);
  }
}

function declarationsOf(module: string): string {
  const stem = module.replace(/\.[cm]?[jt]s$/, "");
  const file = [".d.mts", ".d.ts", "/index.d.ts"].map((ending) => stem + ending).find(fs.existsSync);
  if (!file) throw new Error(`A public type leads to ${module}, which has no declarations.`);
  return file;
}

/** The package's name and the path in it. */
function shortName(file: string): string {
  const inPackage = file.replace(EMITTED, "blogmcp").replace(/.*[\\/](node_modules|packages)[\\/]/, "");
  return inPackage.replace(/[\\/](dist|build[\\/]src)(?=[\\/])/, "").replace(/\.d\.mts$/, ".d.ts");
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
