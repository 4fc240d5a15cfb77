import { statusOf } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { Row } from "../catalogue/row.js";
import type { Document } from "../markdown/document.js";
import type { ContentSource } from "../source/contract.js";

const READ_TIMEOUT_MS = 120_000;

let preparing: typeof import("../markdown/prepare.js") | undefined;

/** An entry's markdown, or `undefined` if the source no longer publishes it. */
export async function readBody(source: ContentSource, { item, entry }: Row): Promise<string | undefined> {
  const late = (): Error => new Error(`The source took over ${READ_TIMEOUT_MS / 1000} s to read ${item.url}.`);
  const body = await within(READ_TIMEOUT_MS, Promise.resolve(source.read(entry)), late).catch((error) => {
    if (statusOf(error) !== 404) throw error;
  });
  if (body === undefined) return undefined;
  if (typeof body !== "string") throw new Error(`The source's read() gave no text for ${item.url}.`);
  return body;
}

export async function prepareBody(source: ContentSource, { item, entry }: Row, body: string): Promise<Document> {
  // A server that runs from a snapshot never pays for loading the markdown parser.
  preparing ??= await import("../markdown/prepare.js");
  const anchor =
    source.anchor && ((heading: string, markdown?: string): string => source.anchor?.(heading, markdown, entry) ?? "");
  return preparing.prepare(body, { title: item.title, url: item.url, anchor });
}
