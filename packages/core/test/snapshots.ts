import { buildSnapshot } from "../src/index.js";
import { memorySource, SITE } from "./reader.js";

/** A snapshot's files by name. With `previous`, it is built over that one, and `written` names the new files. */
export async function build(content, options = {}, previous = new Map()) {
  const written = new Map();
  const source = Array.isArray(content) ? memorySource(content) : content;
  const settings = { url: SITE, source, previous: (name) => previous.get(name), ...options };
  const { files } = await buildSnapshot(settings, (name, bytes) => void written.set(name, bytes));
  const all = new Map(files.map((name) => [name, written.get(name) ?? previous.get(name)]));
  return Object.defineProperty(all, "written", { value: [...written.keys()] });
}
