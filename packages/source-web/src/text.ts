import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/** Text from bytes, as a browser decodes them. `charset` is the one that the server named. */
export const decodeText = (bytes: Uint8Array, charset?: string): string =>
  legacyHookDecode(bytes, getEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" }));

export async function readText(response: Response): Promise<string> {
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get("content-type") ?? "")?.[1];
  return decodeText(new Uint8Array(await response.arrayBuffer()), charset);
}

export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The start of a text, to stand in for a missing title. */
export function opening(text: string): string {
  const letters = [...text.slice(0, 200)];
  if (letters.length <= 80) return text || "Untitled";
  const start = letters.slice(0, 80).join("");
  return `${start.replace(/ \S{0,20}$/, "")}…`;
}

/** The distinct names that are not blank. */
export function names(list: (string | undefined)[] = []): string[] {
  return [...new Set(list.map((name) => squeeze(name ?? "")).filter(Boolean))];
}

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?:\d\d(?::\d\d)?))?/;

/** The day and time as written. The zone is dropped, since a site shows the day that it was there. */
export function writtenDate(text: string | undefined): string | undefined {
  const written = squeeze(text?.slice(0, 100) ?? "");
  const [, year, month, day, time = "00:00"] = YEAR_FIRST.exec(written) ?? [];
  const inWords = /\b\d{1,2}[ -][a-z]{3,9},?[ -]\d{2,4}( \d\d?:\d\d(:\d\d)?)?|\b[a-z]{3,9} \d{1,2},? \d{4}/i.exec(
    written,
  );
  const date = new Date(year ? `${year}/${month}/${day} ${time} UTC` : `${inWords?.[0]} UTC`);
  // Generators write year 1 where they have no date.
  return Number.isNaN(date.getTime()) || /^0001\b| 0001\b/.test(written) ? undefined : date.toISOString().slice(0, 19);
}
