import type { CallToolResult } from "@modelcontextprotocol/server";
import type * as z from "zod";
import { OUTDATED, ReaderError, readerMessage, statusOf } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { Library } from "../content/library.js";
import { describeIssues } from "../source/entry-schema.js";

export interface Reply {
  /** Markdown, or an object that matches the tool's output schema. */
  value: string | Record<string, unknown>;
  /** The slug of the entry that was returned. */
  subject?: string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  describe(siteName: string): string;
  input: Input;
  output?: z.ZodObject;
  run(args: z.output<Input>, library: Library): Promise<Reply>;
}

export const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

const PATIENCE_MS = 25_000;

/** Only there to infer the type of `args`. */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** Does a reader's work: once more if the content changed under it, and without waiting for ever on a slow source. */
export function patiently<T>(work: () => Promise<T>): Promise<T> {
  const result = work().catch((error) => (statusOf(error) === OUTDATED ? work() : Promise.reject(error)));
  return within(
    PATIENCE_MS,
    result,
    () => new ReaderError("The blog's content is still loading. Try again in a minute."),
  );
}

/** Never rejects: every failure becomes a result that the model can act on. */
export async function callTool(
  tool: Tool,
  args: Record<string, unknown> | undefined,
  library: Library,
): Promise<{ result: CallToolResult; subject?: string }> {
  try {
    // Some models fill every optional argument, with null or an empty string.
    const given = Object.entries(args ?? {}).filter(([, value]) => value !== null && value !== "");
    const { data, error } = tool.input.safeParse(Object.fromEntries(given));
    if (error) throw new ReaderError(`Invalid arguments. ${describeIssues(error)}`);
    const { value, subject } = await patiently(() => tool.run(data, library));
    if (typeof value === "string") return { result: { content: [{ type: "text", text: value }] }, subject };
    return { result: { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: value }, subject };
  } catch (error) {
    return { result: { content: [{ type: "text", text: readerMessage(error, library.owner) }], isError: true } };
  }
}
