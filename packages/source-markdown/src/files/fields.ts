import { foldKey, isTable } from "@blogmcp/core/marks";

export { isNo, isYes } from "@blogmcp/core/marks";

/** Front matter or settings, as parsed. */
export type Fields = Record<string, unknown>;

export const isFields = isTable;

export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});

/** The tables last asked about, by folded key. Keeping one for every post would cost more than making it again. */
const folded = new Map<Fields, Map<string, unknown>>();
const MAX_FOLDED = 200;

/** The first of these keys to have a value, however the file spells it. */
export function field(fields: unknown, ...names: string[]): unknown {
  if (!isFields(fields)) return undefined;
  let index = folded.get(fields);
  if (!index) {
    index = new Map();
    for (const key of Object.keys(fields)) index.set(foldKey(key), fields[key]);
    if (folded.size >= MAX_FOLDED) folded.clear();
    folded.set(fields, index);
  }
  for (const name of names) {
    const value = index.get(foldKey(name));
    if (value !== undefined && value !== null && value !== "") return value;
  }
  return undefined;
}

export function asText(value: unknown): string | undefined {
  if (value instanceof Date) return value.toISOString();
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || undefined : undefined;
}

export const textField = (fields: unknown, ...names: string[]): string | undefined => asText(field(fields, ...names));

export function asNumber(value: unknown): number | undefined {
  const number = Number(asText(value));
  return Number.isFinite(number) ? number : undefined;
}

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

export const asTexts = (value: unknown): string[] =>
  asList(value)
    .map((item) => asText(item) ?? "")
    .filter(Boolean);

/** Lays `over` on `base`, table by table. */
export function merge(base: Fields, over: Fields): Fields {
  const merged = Object.entries(over).map(([key, value]) => {
    const under = base[key];
    return [key, isFields(under) && isFields(value) ? merge(under, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
