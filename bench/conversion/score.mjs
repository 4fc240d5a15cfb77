import MarkdownIt from "markdown-it";

const parser = new MarkdownIt({ html: true });
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+|\p{N}+/gu;

/** The words that a reader of the markdown sees, and its code blocks. Addresses, ids and tags are not words. */
function contents(markdown) {
  const source = markdown.replace(/^(#.*?) ?\{#\S+\}$/gm, "$1").replace(/\[\^[^\]]+\]:?/g, " ");
  const tokens = parser.parse(source, {});
  const text = parser.renderer.render(tokens, parser.options, {}).replace(/<!--.*?-->|<[^>]*>/gs, " ");
  return {
    words: parser.utils.unescapeAll(text).toLowerCase().match(WORD) ?? [],
    code: tokens.filter(({ type }) => type === "fence" || type === "code_block").map(({ content }) => content.trim()),
  };
}

/** The items that `others` lacks, counting repeats. */
function without(items, others) {
  const left = new Map();
  for (const item of others) left.set(item, (left.get(item) ?? 0) + 1);
  return items.filter((item) => left.set(item, (left.get(item) ?? 0) - 1).get(item) < 0);
}

/** What a post lost and gained on its way through HTML. */
export function score(written, served) {
  const [wanted, got] = [contents(written), contents(served)];
  return {
    words: wanted.words.length,
    served: got.words.length,
    blocks: wanted.code.length,
    lost: without(wanted.words, got.words),
    added: without(got.words, wanted.words),
    changedBlocks: without(wanted.code, got.code),
  };
}
