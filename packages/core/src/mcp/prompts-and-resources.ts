import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import { isReaderError, readerMessage, UNAVAILABLE } from "../base/errors.js";
import type { Report } from "../http/plugin.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Library } from "../library/library.js";
import { renderPage } from "../render/article.js";
import { fit } from "../render/budget.js";
import { PROMPT_LIST, PROMPTS, renderPrompt } from "./prompts.js";
import { findResource, listResources, MARKDOWN, POST_TEMPLATE } from "./resources.js";

/** Adds what a person picks in a client, as opposed to what a model calls: prompts, resources and their completion. */
export function addPromptsAndResources(server: Server, library: Library, report: Report): void {
  /** The SDK sends a thrown error's message as it is, so only those written for readers may get out. */
  async function withIndex<T>(work: (index: BlogIndex) => Promise<T>): Promise<T> {
    try {
      return await library.withIndex(work);
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      const message = readerMessage(error, library.owner);
      const isReadersFault = isReaderError(error) && message !== UNAVAILABLE;
      throw new ProtocolError(
        isReadersFault ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError,
        message,
      );
    }
  }

  server.setRequestHandler("prompts/list", () => ({ prompts: PROMPT_LIST }));
  server.setRequestHandler("prompts/get", async ({ params }) => {
    const prompt = PROMPTS.find(({ name }) => name === params.name);
    let outcome: "ok" | "error" = "error";
    try {
      if (!prompt) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Unknown prompt.");
      const result = await withIndex((index) => renderPrompt(prompt, params.arguments ?? {}, index));
      outcome = "ok";
      return result;
    } finally {
      report({ kind: "prompt", name: prompt?.name ?? "other", outcome });
    }
  });

  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [POST_TEMPLATE] }));
  server.setRequestHandler("resources/list", ({ params }) =>
    withIndex((index) => listResources(index, params?.cursor)),
  );
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    let subject: string | undefined;
    try {
      return await withIndex(async (index) => {
        const item = await findResource(index, uri);
        const document = item && (await index.document(item));
        if (!item || !document) throw new ResourceNotFoundError(uri, "No post has that URI.");
        subject = item.slug;
        return { contents: [{ uri, mimeType: MARKDOWN, text: renderPage(item, document) }] };
      });
    } finally {
      report({ kind: "resource", name: "post", subject, outcome: subject ? "ok" : "error" });
    }
  });

  server.setRequestHandler("completion/complete", ({ params: { ref, argument } }) =>
    withIndex(async (index) => {
      const choices =
        ref.type === "ref/prompt"
          ? ((await PROMPTS.find(({ name }) => name === ref.name)?.choices(index)) ?? [])
          : (await index.table("addresses")).slugs.slice(0, index.posts);
      const typed = argument.value.toLowerCase();
      const matching = choices.filter((choice) => choice.toLowerCase().includes(typed));
      const values = fit(matching.slice(0, 50));
      return { completion: { values, total: matching.length, hasMore: values.length < matching.length } };
    }),
  );
}
