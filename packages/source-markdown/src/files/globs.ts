import picomatch from "picomatch";

const compiled = new Map<string, (path: string) => boolean>();

/** Whether a glob matches the path. With `starCrossesFolders`, `*` also matches `/`, as in Ruby and Rust. */
export function matches(path: string, glob: string, starCrossesFolders = false): boolean {
  if (!glob) return false;
  const key = `${starCrossesFolders}${glob}`;
  const test = compiled.get(key) ?? picomatch(glob, { dot: true, bash: starCrossesFolders });
  compiled.set(key, test);
  return test(path);
}

/** `a/b/c.md` gives `a`, `a/b` and `a/b/c.md`. */
export function lineage(path: string): string[] {
  const parts: string[] = [];
  for (let at = path.indexOf("/"); at >= 0; at = path.indexOf("/", at + 1)) parts.push(path.slice(0, at));
  parts.push(path);
  return parts;
}

/** The first glob that matches the file or a folder above it. */
export function firstMatch(path: string, globs: string[], starCrossesFolders = false): string | undefined {
  return globs.find((glob) => {
    const bare = glob.replace(/^\.?\/|\/$/g, "");
    return lineage(path).some((part) => matches(part, bare, starCrossesFolders));
  });
}
