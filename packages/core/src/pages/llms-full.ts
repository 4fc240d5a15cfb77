import { range } from "../base/collections.js";
import { readerMessage } from "../base/errors.js";
import { digest } from "../base/hash.js";
import { createPacer } from "../base/pacing.js";
import { VERSION } from "../base/version.js";
import type { Visit } from "../http/plugin.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Library } from "../library/library.js";
import { itemBySlug } from "../search/lookup.js";
import { renderTitle } from "./llms-index.js";
import type { PartContext } from "./part.js";
import { reply } from "./reply.js";
import { readTwin } from "./twins.js";

/** Goes before each entry in llms-full.txt. */
export const DIVIDER = "\n---\n\n";
/** How many bodies are read at a time. */
const BATCH = 8;
/** A download costs as much of the rate limit as one call for each this many bytes. */
const BYTES_PER_CALL = 256 * 1024;

/** Streams the text of every entry. */
export async function serveFullText(context: PartContext, { request, chargeUpTo }: Visit): Promise<Response> {
  const { library } = context;
  const index = await library.withIndex((current) => current);
  const version = digest(`${VERSION} ${index.version} ${renderTitle(index)}`);
  const isSent = request.method === "GET" && !request.headers.get("if-none-match")?.includes(version);
  const refusal = isSent && (await chargeUpTo(Math.floor((await library.withIndex(estimateBytes)) / BYTES_PER_CALL)));
  const body = (): ReadableStream<Uint8Array> => toStream(fullText(library, index), library);
  return refusal || reply(context, request, { type: "text/plain", body, version });
}

/** From a sample, since the charge comes before the reading. */
async function estimateBytes(index: BlogIndex): Promise<number> {
  const count = Math.min(index.size, BATCH);
  const sample = await index.items(range(0, count).map((i) => Math.floor((i * index.size) / count)));
  const documents = await Promise.all(sample.map((item) => index.document(item).catch(() => undefined)));
  return (documents.reduce((sum, document) => sum + (document?.text.length ?? 0), 0) * index.size) / (count || 1);
}

async function* fullText(library: Library, first: BlogIndex): AsyncGenerator<string> {
  const { slugs } = await first.table("addresses");
  // Eight downloads at once must together leave the thread free.
  const pace = createPacer(4);
  yield renderTitle(first);
  for (let start = 0; start < slugs.length; start += BATCH) {
    // A download can be slow, and must not go on to an entry that has been withdrawn since it began.
    yield await library.withIndex(async (index) => {
      const items = await Promise.all(slugs.slice(start, start + BATCH).map((slug) => itemBySlug(index, slug)));
      const texts = await Promise.all(items.map((item) => item && readTwin(index, item)));
      return texts.map((text) => (text ? DIVIDER + text : "")).join("");
    });
    await pace();
  }
}

/** A failure breaks the connection, so that part of the text is never taken for all of it. */
function toStream(texts: AsyncGenerator<string>, library: Library): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await texts.next().catch((error) => {
        throw new Error(readerMessage(error, library.owner));
      });
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}
