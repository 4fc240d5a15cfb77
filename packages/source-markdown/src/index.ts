export { DATA_ENTRY, HTML } from "./files/paths.js";
export { isNamedAsDraft } from "./hiding.js";
export type { MarkdownFile, MarkdownOptions } from "./options.js";
export { GENERATORS, type GeneratorName } from "./profiles/index.js";
export { USUAL_OUTPUTS } from "./projects/builders.js";
export { detectGenerator, locateProject, type Place, projectAround } from "./projects/locate.js";
export { type MarkdownSource, markdown, projectFiles } from "./source.js";
export type { SourceFile } from "./source-file.js";
