import * as z from "zod";
import { memoise } from "../base/collections.js";
import type { BlogReader } from "./reader.js";

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  /** For people. */
  title?: string;
  /** For the assistant. A function is given the site's name. */
  description: string | ((siteName: string) => string);
  input: Input;
  /** The shape of an object that `run` returns. */
  output?: z.ZodObject;
  /** Gives markdown or an object. Of what it throws, only a `ReaderError`'s message reaches the assistant. */
  run(args: z.output<Input>, blog: BlogReader): string | object | Promise<string | object>;
}

/**
 * Makes a read-only tool for the `tools` option. It gets the limits, keys, counting and budget of the built-in ones.
 *
 * @example
 * const recipes = defineTool({
 *   name: "find_recipes",
 *   description: "Find recipes that use an ingredient.",
 *   input: z.object({ ingredient: z.string() }),
 *   run: ({ ingredient }, blog) => blog.search({ query: ingredient, tag: "recipes" }),
 * });
 */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool<Input> {
  return tool;
}

/** Throws if the owner's tools cannot be offered beside the built-in ones. */
export function checkTools(tools: Tool[]): Tool[] {
  const names = new Set<string>();
  for (const tool of tools) {
    const name = tool?.name;
    if (!/^[\w.-]{1,64}$/.test(name ?? ""))
      throw new Error(`A tool's name must be 1 to 64 letters, digits or "_.-", not "${name}".`);
    if (names.has(name)) throw new Error(`Two tools are named "${name}".`);
    if (!tool.description || typeof tool.run !== "function" || !tool.input?.shape || !("_zod" in tool.input)) {
      throw new Error(
        `The tool "${name}" needs a description, run(), and an input made by z.object() with the z of blogmcp.`,
      );
    }
    names.add(name);
  }
  return tools;
}

export interface ToolDescription {
  name: string;
  title?: string;
  description: string;
  inputSchema: object;
  outputSchema?: object;
  annotations: object;
}

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

const inputSchemaOf = memoise((schema: z.ZodObject) => jsonSchema(schema, "input"));
const outputSchemaOf = memoise((schema: z.ZodObject) => jsonSchema(schema, "output"));

/** The tool as `tools/list` gives it. */
export function describeTool({ name, title, description, input, output }: Tool, siteName: string): ToolDescription {
  return {
    name,
    title,
    description: typeof description === "string" ? description : description(siteName),
    inputSchema: inputSchemaOf(input),
    ...(output && { outputSchema: outputSchemaOf(output) }),
    annotations: { title, ...READ_ONLY },
  };
}

/** Without what costs a model tokens and tells it nothing, such as the dialect and the lengths of texts. */
function jsonSchema(schema: z.ZodObject, io: "input" | "output"): object {
  function trim({ jsonSchema: node }: { jsonSchema: Record<string, unknown> }): void {
    delete node.minLength;
    delete node.maxLength;
    if (node.description || node.format) delete node.pattern;
    for (const key of ["additionalProperties", "properties"])
      if (node[key] === false || JSON.stringify(node[key]) === "{}") delete node[key];
  }
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io, unrepresentable: "any", override: trim });
  // Some clients refuse a tool whose input has no `properties`.
  return { properties: {}, ...json };
}
