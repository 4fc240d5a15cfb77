/** One line of at most `max` characters, ending in "…" where it was cut. */
export function oneLine(text: string, max: number): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, " ").trim();
  return line.length <= max ? line : `${line.slice(0, max - 1).replace(/ \S{0,20}$|[\ud800-\udbff]$/, "")}…`;
}

/** Percent-decodes, leaving text that is not valid percent-encoding as it is. */
export function decodePath(path: string): string {
  if (/^[ -$&-~]*$/.test(path)) return path;
  try {
    return decodeURIComponent(path).normalize();
  } catch {
    return path;
  }
}

/** Lower-case letters and digits, with a hyphen for whatever lies between. `C++` and `C#` stay apart from `C`. */
export function slugify(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+[+#]*/gu)
      ?.join("-") ?? title
  );
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
