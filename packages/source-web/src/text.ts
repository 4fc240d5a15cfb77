import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/** Text from bytes, as a browser decodes them. `charset` is the one that the server named. */
export const decodeText = (bytes: Uint8Array, charset?: string): string =>
  legacyHookDecode(bytes, getEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" }));

export async function readText(response: Response): Promise<string> {
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get("content-type") ?? "")?.[1];
  return decodeText(new Uint8Array(await response.arrayBuffer()), charset);
}

/** Single spaces, which are most, are not replaced: that makes it several times faster. */
export const squeeze = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, " ").trim();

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
