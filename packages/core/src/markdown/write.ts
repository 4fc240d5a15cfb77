/** Code between fences that are longer than any inside it. */
export function fence(code: string, info: string): string {
  let marks = "```";
  for (const [run] of code.matchAll(/`{3,}/g)) if (run.length >= marks.length) marks = `${run}\``;
  return `${marks}${info.replace(/[`\n]/g, "")}\n${code.replace(/^[ \t]*\n/, "").trimEnd()}\n${marks}`;
}

export function codeSpan(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [ticks, pad] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return code && ticks + pad + code + pad + ticks;
}

const ESCAPED_IN_URL: Record<string, string> = { "(": "%28", ")": "%29" };

export const link = (label: string, url: string): string =>
  `[${label.replace(/[[\]]/g, "\\$&")}](${url.replace(/[\s()]/g, (mark) => ESCAPED_IN_URL[mark] ?? "%20")})`;
