const MAX_KEYS = 2000;

/** Remembers the answer for each key, since a blog uses the same few in every post. */
export function perKey<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    let answer = known.get(key);
    if (answer === undefined) {
      if (known.size >= MAX_KEYS) known.clear();
      answer = work(key);
      known.set(key, answer);
    }
    return answer;
  };
}

/** `pubDate`, `pub_date` and `Pub date` are one key. */
export const foldKey = perKey((key) => key.toLowerCase().replace(/[\s\p{Cf}_-]/gu, ""));

/** A switch, less what YAML takes for a part of it: curly quotes, a comma, or a comment with no space before it. */
const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number"
    ? String(value).replace(/#.*|[\s"'“”„‘’,;.\p{Cf}]|\ufe0f/gu, "")
    : "";

export const isYes = (value: unknown): boolean =>
  value === true || /^(true|yes|on|y|t|1|always|required|ja|oui|s[ií]|sim|да|是|[✅✓✔☑])$/i.test(textOf(value));

export const isNo = (value: unknown): boolean =>
  value === false || /^(false|no|off|n|f|0|nein|non|nee|não|нет|否|[❌✗✘])$/i.test(textOf(value));

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** YAML's aliases can make a small file into an enormous value. */
const MAX_VALUES = 500;

/** The texts, numbers and switches in a value, however they are nested, as text. */
export function textsIn(value: unknown): string[] {
  const values = [value];
  for (const item of values) {
    if (item instanceof Object) values.push(...Object.values(item).slice(0, MAX_VALUES - values.length));
  }
  return values
    .map((item) => (item instanceof Date ? item.toISOString() : item instanceof Object ? "" : `${item ?? ""}`.trim()))
    .filter(Boolean);
}
