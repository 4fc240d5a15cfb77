import type { CallToolResult } from "@modelcontextprotocol/server";
import { ReaderError, readerMessage } from "../base/errors.js";
import type { Library } from "../library/library.js";
import { BUDGET, byteLength, pageEnd } from "../render/budget.js";
import { readArguments } from "./arguments.js";
import { type CallDetails, createBlogReader } from "./reader.js";
import type { Tool } from "./tool.js";

const CUT = "\n\n[Cut here, at the limit of 32 KB. Ask for less.]";

/** Never rejects: every failure becomes a result that the model can act on. */
export async function callTool(
  tool: Tool,
  sent: Record<string, unknown> | undefined,
  library: Library,
): Promise<{ result: CallToolResult; details: CallDetails }> {
  const details: CallDetails = {};
  try {
    const { args, note } = readArguments(tool.input, sent);
    const value = await tool.run(args, createBlogReader(library, details));
    return { result: typeof value === "string" ? textResult(value, note) : objectResult(tool, value, note), details };
  } catch (error) {
    return {
      result: { content: [{ type: "text", text: readerMessage(error, library.owner) }], isError: true },
      details: {},
    };
  }
}

const contentOf = (text: string, note?: string): CallToolResult["content"] =>
  note
    ? [
        { type: "text", text },
        { type: "text", text: note },
      ]
    : [{ type: "text", text }];

function textResult(text: string, note = ""): CallToolResult {
  const room = BUDGET - note.length;
  const fits = text.length * 3 <= room || byteLength(text) <= room;
  return { content: contentOf(fits ? text : text.slice(0, pageEnd(text, 0, room - CUT.length)) + CUT, note) };
}

function objectResult({ name, output }: Tool, value: object, note?: string): CallToolResult {
  if (typeof value !== "object" || !value)
    throw new Error(`The tool "${name}" must return a string or an object, not ${value}.`);
  const fields: Record<string, unknown> = Array.isArray(value) ? { results: value } : { ...value };
  const takesNote = note && output && "note" in output.shape;
  if (takesNote) fields.note = fields.note ? `${note} ${fields.note}` : note;
  const text = JSON.stringify(fields);
  if (text.length * 3 > BUDGET && byteLength(text) > BUDGET)
    throw new ReaderError("The result is over the limit of 32 KB. Ask for less.");
  return { content: contentOf(text, takesNote ? undefined : note), structuredContent: fields };
}
