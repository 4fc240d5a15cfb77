import type { Client, ToolCall } from "./clients.js";
import type { Post } from "./corpus.js";

export interface Question {
  question: string;
  /** What an assistant would search for in its place: a query, then other wordings. */
  keywords?: string[];
  /** The paths or slugs of the posts that answer it. */
  posts: string[];
  /** A pattern that the answer matches, or else words that it has. */
  answer?: string;
  needle?: string;
}

export interface Searcher {
  /** A system that takes no alternatives ignores them. */
  search(query: string, alternatives?: string[]): ToolCall;
  /** The reads that a search's text leads to for this post, cheapest first; none if it is not among the top five. */
  follow(found: string, post: Post): ToolCall[];
}

const letters = (text: string): string => text.toLowerCase().replace(/\]\([^)]*\)|\\n|<\/?mark>|[^\p{L}\p{N}]/gu, "");

function isAnswer({ answer, needle = "" }: Question, text: string): boolean {
  return answer ? new RegExp(answer, "is").test(text) : letters(text).includes(letters(needle));
}

/** How many questions are answered from the top five, how many by the search alone, and the mean size of an answer. */
export async function answerCost(
  system: Searcher,
  client: Client,
  posts: Post[],
  questions: Question[],
): Promise<{ answered: number; atOnce: number; kilobytes: number }> {
  const cost = { answered: 0, atOnce: 0, bytes: 0 };
  for (const question of questions) {
    const [query = question.question, ...alternatives] = question.keywords ?? [];
    const found = await client(system.search(query, alternatives)).catch(() => "");
    const right = posts.filter(({ route, slug }) =>
      question.posts.some((each) => [route, slug].includes(each.replace(/\/$/, ""))),
    );
    right.sort((a, b) => found.indexOf(a.title) - found.indexOf(b.title));
    const reads = right.map((post) => system.follow(found, post)).find((calls) => calls.length > 0);
    if (!reads) continue;
    let text = found;
    if (isAnswer(question, text)) cost.atOnce += 1;
    for (const call of reads) if (!isAnswer(question, text)) text += await client(call);
    if (!isAnswer(question, text)) continue;
    cost.answered += 1;
    cost.bytes += Buffer.byteLength(text);
  }
  return { ...cost, kilobytes: cost.bytes / cost.answered / 1000 };
}
