import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import { ReaderError, readerMessage, UNAVAILABLE } from "../base/errors.js";
import type { Library } from "../content/library.js";
import type { Report } from "../http/plugin.js";
import { renderPage } from "../render/article.js";
import { fit } from "../render/budget.js";
import { patiently } from "../tools/tool.js";
import { PROMPT_LIST, PROMPTS, renderPrompt } from "./prompts.js";
import { findResource, listResources, MARKDOWN, POST_TEMPLATE } from "./resources.js";

/** Adds what a person picks in a client, as opposed to what a model calls: prompts, resources and their completion. */
export function addPromptsAndResources(server: Server, library: Library, report: Report): void {
  /** The SDK sends a thrown error's message as it is, so only those written for readers may get out. */
  async function safely<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await patiently(work);
    } catch (error) {
      if (error instanceof ProtocolError) throw error;
      const message = readerMessage(error, library.owner);
      const isReadersFault = error instanceof ReaderError && message !== UNAVAILABLE;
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
      const result = await safely(async () => renderPrompt(prompt, params.arguments ?? {}, await library.catalogue()));
      outcome = "ok";
      return result;
    } finally {
      report({ kind: "prompt", name: prompt?.name ?? "other", outcome });
    }
  });

  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [POST_TEMPLATE] }));
  server.setRequestHandler("resources/list", ({ params }) =>
    safely(async () => listResources(await library.catalogue(), params?.cursor)),
  );
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    let subject: string | undefined;
    try {
      return await safely(async () => {
        const catalogue = await library.catalogue();
        const item = findResource(catalogue, uri);
        const document = item && (await library.document(catalogue, item));
        if (!item || !document) throw new ResourceNotFoundError(uri, "No post has that URI.");
        subject = item.slug;
        return { contents: [{ uri, mimeType: MARKDOWN, text: renderPage(item, document) }] };
      });
    } finally {
      report({ kind: "resource", name: "post", subject, outcome: subject ? "ok" : "error" });
    }
  });

  server.setRequestHandler("completion/complete", ({ params: { ref, argument } }) =>
    safely(async () => {
      const catalogue = await library.catalogue();
      const choices =
        ref.type === "ref/prompt"
          ? (PROMPTS.find(({ name }) => name === ref.name)?.choices(catalogue) ?? [])
          : catalogue.posts.map(({ slug }) => slug);
      const typed = argument.value.toLowerCase();
      const matching = choices.filter((choice) => choice.toLowerCase().includes(typed));
      const values = fit(matching.slice(0, 50));
      return { completion: { values, total: matching.length, hasMore: values.length < matching.length } };
    }),
  );
}
