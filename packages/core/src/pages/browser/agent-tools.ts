// WebMCP: the page offers tools to an agent that runs in the browser.
import { type CallTool, describeFailure } from "./tool-calls.js";

interface ModelContext {
  registerTool(tool: object): Promise<void>;
}

const text = (description: string): object => ({ type: "string", description });

const TOOLS = [
  {
    name: "search_content",
    description: "Search this blog's full text. Gives each post's best passage, with its URL, slug and section.",
    properties: { query: text('A few keywords. A "quoted phrase" is required'), limit: { type: "integer" } },
    required: ["query"],
  },
  {
    name: "get_post",
    description: "Read a post or page of this blog as markdown, or one section of it.",
    properties: {
      slug: text("A slug from search_content, or the post's URL"),
      section: text("Only this section"),
      cursor: text("Continues a long post"),
    },
    required: ["slug"],
  },
];

/** Does nothing in a browser without WebMCP. */
export function offerTools(call: CallTool): void {
  const { modelContext } = document as { modelContext?: ModelContext };
  for (const { name, description, ...schema } of TOOLS) {
    const tool = {
      name,
      description,
      inputSchema: { type: "object", ...schema },
      annotations: { readOnlyHint: true },
      // The browser hides the message of an error that is thrown, and the agent needs it.
      execute: (input: Record<string, unknown>, options?: { signal?: AbortSignal }) =>
        call(name, input, options?.signal).catch(describeFailure),
    };
    // The site may have a tool of that name, which then stands.
    modelContext?.registerTool(tool).catch(() => {});
  }
}
