import { marksIn } from "@blogmcp/core/marks";
import type { Folder } from "./files/folder.js";
import { folderOf, join } from "./files/paths.js";

const INDEX_FILES = ["_index.md", "_index.markdown", "index.md", "index.mdx", "index.markdown"];
const LENIENT = { lastKeyWins: true, tabs: true };

/**
 * Gives the reason why a file's section keeps it from assistants: its index page is marked `ai: false`, private or
 * the like. Whether a draft section hides its pages is each generator's own rule.
 */
export function sectionMarksFor(folder: Folder, roots: string[]): (path: string) => string | undefined {
  const known = new Map<string, string | undefined>();

  function markIn(index: string): string | undefined {
    // A site's front page speaks for itself alone, and front matter in code is left to the page's own verdict.
    if (roots.includes(folderOf(index)) && !/(^|\/)_index\./.test(index)) return undefined;
    if (!folder.has(index) || /^\s*---\s*(js|javascript|node)\b/.test(folder.text(index))) return undefined;
    const marks = marksIn(folder.rules(index, LENIENT) ?? {});
    const mark = marks.find(({ kind }) => kind === "assistants" || kind === "restricted");
    return mark && `${mark.reason} in its section, ${index}`;
  }

  function reasonAt(at: string): string | undefined {
    if (!known.has(at)) {
      const outer = at && !roots.includes(at) ? reasonAt(folderOf(at)) : undefined;
      known.set(at, outer ?? INDEX_FILES.map((name) => markIn(join(at, name))).find(Boolean));
    }
    return known.get(at);
  }

  return (path) => {
    const at = folderOf(path);
    // An index page is judged by its own marks, so a post in a folder of its own never becomes a rule.
    if (!/(^|\/)_?index\.[^/]+$/.test(path)) return reasonAt(at);
    return at && !roots.includes(at) ? reasonAt(folderOf(at)) : undefined;
  };
}
