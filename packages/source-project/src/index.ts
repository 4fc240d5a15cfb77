export { describeProject, type ProjectInfo } from "./describe.js";
export type { ProjectOptions } from "./options.js";
export { project } from "./project.js";
