import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";

/** A file as it is and as it will be. `undefined` is no file. */
export interface Change {
  name: string;
  before?: string;
  after?: string;
}

/**
 * The site's files as they will be. Nothing reaches the disk before `save`.
 * Names are relative to the site, with `/`. Texts have `\n` and no byte order mark, and each file keeps its own.
 */
export interface Plan {
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  remove(name: string): void;
  /** Records something that the owner must do by hand. */
  leave(sentence: string, ...lines: string[]): void;
  steps: string[];
  changes(): Change[];
  save(): void;
}

export function createPlan(root: string): Plan {
  const planned = new Map<string, string | undefined>();
  const steps: string[] = [];
  const stored = (name: string): string | undefined => {
    const file = path.join(root, name);
    return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, "utf8") : undefined;
  };
  const original = (name: string): string | undefined =>
    stored(name)
      ?.replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  const changes = (): Change[] =>
    [...planned]
      .map(([name, after]) => ({ name, before: original(name), after }))
      .filter(({ before, after }) => before !== after);

  function store(name: string, after: string): void {
    const file = path.join(root, name);
    const old = stored(name) ?? "";
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      (old.startsWith("\uFEFF") ? "\uFEFF" : "") + (old.includes("\r\n") ? after.replaceAll("\n", "\r\n") : after),
    );
  }

  return {
    read: (name) => (planned.has(name) ? planned.get(name) : original(name)),
    write(name, text) {
      const file = path.join(root, name);
      // Writing it back would replace the bytes that could not be read.
      if (fs.existsSync(file) && !isUtf8(fs.readFileSync(file)))
        throw new Error(`${name} is not UTF-8. Save it as that, then run this again.`);
      planned.set(name, text);
    },
    remove: (name) => void planned.set(name, undefined),
    leave: (sentence, ...lines) => void steps.push(step(sentence, ...lines)),
    steps,
    changes,
    save() {
      for (const { name, after } of changes())
        after === undefined ? removeWithEmptyFolders(root, name) : store(name, after);
    },
  };
}

function removeWithEmptyFolders(root: string, name: string): void {
  fs.rmSync(path.join(root, name));
  for (let folder = path.dirname(name); folder !== "."; folder = path.dirname(folder)) {
    if (fs.readdirSync(path.join(root, folder)).length > 0) return;
    fs.rmdirSync(path.join(root, folder));
  }
}

/** Adds a file of ours. One that is there already is the owner's, whatever they have made of it. */
export function addOwnFile(plan: Plan, name: string, ...lines: string[]): void {
  const present = plan.read(name);
  if (present === undefined) plan.write(name, `${lines.join("\n")}\n`);
  else if (!present.includes("blogmcp"))
    throw new Error(`${name} is in the way of blogmcp's own. Move it, then run this again.`);
}

/** A sentence, with the lines to type or paste below it. */
export function step(sentence: string, ...lines: string[]): string {
  return [sentence, ...lines.map((line) => line.trimEnd().replace(/^(?=.)/gm, "  "))].join("\n");
}

/** Double quotes where they are enough, since Windows knows no others. */
export function commandLine(words: string[]): string {
  const quote = (word: string): string => {
    if (/^[\w@+=:,./-]+$/.test(word)) return word;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
  };
  return words.map(quote).join(" ");
}
