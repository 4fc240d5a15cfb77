import { createPacer } from "@blogmcp/core/fetching";
import type { Original } from "./originals.js";
import { type Block, type BuiltPage, blocksOf } from "./pages.js";
import { RunMap } from "./run-map.js";
import { phrasesOf, RUN, runsOf, wordsOf } from "./words.js";

/** Fewer words in a row than this may be a turn of phrase, unless they are most of a paragraph. */
const QUOTATION = 9;

export type Secrets = Awaited<ReturnType<typeof findSecrets>>;

/**
 * The words that only hidden files and withheld passages have. What an open file has too, such as boilerplate, is public.
 * A hidden file's own page counts as well, since it may be older than the file or hold more, but not what the page of an
 * open file has too, which is taken for the site's template.
 */
export async function findSecrets(hidden: Original[], open: Original[], pages = new Map<Original, BuiltPage>()) {
  const owners = new RunMap<Original>();
  const alsoOpen = new Set<number>();
  function release(text: Original | BuiltPage | undefined): void {
    for (const run of text ? owners.keysIn(text.body, text.labels) : []) {
      owners.delete(run);
      alsoOpen.add(run);
    }
  }
  const pace = createPacer();
  async function forEach(originals: Original[], work: (original: Original, page?: BuiltPage) => void): Promise<void> {
    for (const original of originals) {
      work(original, pages.get(original));
      await pace();
    }
  }
  await forEach(hidden, (original, page) => page && owners.setAll(original, page.body, page.labels));
  await forEach(open, (_, page) => release(page));
  await forEach(hidden, (original) => owners.setAll(original, original.body, original.labels, original.withheld));
  await forEach(open, (original) => owners.setAll(original, original.withheld));
  await forEach(open, release);

  /** For each word, the file that it is quoted from. */
  function quotedWords(blocks: Block[]): (Original | undefined)[] {
    const words = blocks.flatMap((block) => block.words);
    const runs = runsOf(words);
    const sources: (Original | undefined)[] = words.map(() => undefined);
    const isOpen = new Uint8Array(words.length);
    const quoted = [...sources];
    let start = 0;
    for (let at = 0; at <= runs.length; at++) {
      const run = runs[at] ?? 0;
      const owner = owners.get(run);
      if (owner) sources.fill(owner, at, at + RUN);
      else if (alsoOpen.has(run)) isOpen.fill(1, at, at + RUN);
      else {
        const end = Math.min(words.length, at + RUN - 1);
        if (at > start && end - start >= QUOTATION) for (let i = start; i < end; i++) quoted[i] ??= sources[i];
        start = at + 1;
      }
    }
    let from = 0;
    for (const { words: own } of blocks) {
      const to = from + own.length;
      const secret = sources.slice(from, to).filter((source, i) => source && !isOpen[from + i]);
      if (secret.length * 2 > own.length) quoted.fill(secret[0], from, to);
      from = to;
    }
    return quoted.map((source, at) => (isOpen[at] ? undefined : source));
  }

  function quotations(blocks: Block[]): (Original | undefined)[] {
    const quoted = quotedWords(blocks);
    let from = 0;
    return blocks.map(({ words, phrases }) => {
      from += words.length;
      return (
        quoted.slice(from - words.length, from).find(Boolean) ?? phrases.map((each) => owners.get(each)).find(Boolean)
      );
    });
  }

  return {
    /** The file behind each secret run that the page has. */
    suspects: (page: BuiltPage): Original[] =>
      owners.keysIn(page.body, page.phrases).map((run) => owners.get(run) as Original),

    /** The HTML without its excerpts of hidden text, and the files that they came from. `isOwn` spares a block. */
    cut(html: string, isOwn: (words: number[]) => boolean): { html: string; from: Set<Original>; cuts: number[] } {
      const blocks = blocksOf(html);
      const [from, cuts] = [new Set<Original>(), [] as number[]];
      let [kept, end] = ["", 0];
      quotations(blocks).forEach((source, at) => {
        const block = blocks[at] as Block;
        if (!source || isOwn(block.words)) return;
        kept += html.slice(end, block.start);
        end = block.end;
        from.add(source);
        cuts.push(at);
      });
      return { html: kept + html.slice(end), from, cuts };
    },

    /** The text, unless it has an excerpt of a hidden file, as a description may. */
    unlessQuoting(text: string | undefined): string | undefined {
      if (!text || owners.size === 0) return text;
      const words = wordsOf(text);
      return quotations([{ start: 0, end: 0, words, phrases: phrasesOf(text, words) }])[0] ? undefined : text;
    },
  };
}
