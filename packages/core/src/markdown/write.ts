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

const SMALL_DIGITS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", sub: "₀₁₂₃₄₅₆₇₈₉₊₋₋" };

/** A number in raised or lowered digits, which stay right when tags are stripped: 10³ is not 103. */
export function smallDigits(text: string, position: "sup" | "sub"): string | undefined {
  if (!/^[\d+−-]+$/.test(text)) return undefined;
  return text.replace(/./g, (digit) => SMALL_DIGITS[position].charAt("0123456789+-−".indexOf(digit)));
}
