export type { MarkdownFile, MarkdownOptions } from "./options.js";
export { detectGenerator, GENERATORS, type GeneratorName } from "./profiles/index.js";
export { type MarkdownSource, markdown } from "./source.js";
export type { SourceFile } from "./source-file.js";
