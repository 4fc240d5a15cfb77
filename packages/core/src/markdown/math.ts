/** What follows a link's label, and never a bracket in a formula: `](/`, `](https:`, `](a.md)`. */
const ADDRESS = String.raw`\]\((?:[./#@<]|\w+:|[^\s()]{0,300}(?:\.[a-z]{2,5}[)#]|/\)))`;
const inside = (excluded: string): string =>
  String.raw`(?:(?!${ADDRESS})[^\\\n\x60${excluded}]|\\[^()[\]]|\n(?![ \t>]*\n))`;

/**
 * TeX between `$$`, `$`, `\(` or `\[`, as a pattern. Prices are not TeX: as in Pandoc, a single dollar sign must
 * touch the formula, and no digit may follow the closing one. Nor is `\[1\]`, which is only escaped brackets.
 */
export const MATH = [
  String.raw`\$\$(?:${inside("$")}|\\[()[\]]|\$(?!\$)){1,5000}\$\$`,
  String.raw`\$(?![\s$])${inside("$")}{1,1000}(?<!\s)\$(?!\d)`,
  String.raw`\\\(${inside("")}{1,1000}\\\)`,
  String.raw`\\\[(?=[^\]]{0,200}(?:[=^_]|\\[a-z]))(?!\[)${inside("")}{1,5000}\\\]`,
].join("|");
