import type { GetPromptResult, Prompt } from "@modelcontextprotocol/server";
import { range } from "../base/collections.js";
import { ReaderError } from "../base/errors.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { fit } from "../render/budget.js";
import { findSeries } from "../search/lookup.js";

interface BlogPrompt {
  name: string;
  title: string;
  description: string;
  argument: { name: string; description: string };
  write(value: string, index: BlogIndex): Promise<string>;
  /** The values that completion offers. */
  choices(index: BlogIndex): Promise<string[]>;
}

/** Completion offers the titles of this many of the newest posts. */
const MAX_TITLES = 2000;

export const PROMPTS: BlogPrompt[] = [
  {
    name: "study_series",
    title: "Study a series",
    description: "Work through a series of posts in order, with the assistant as tutor.",
    argument: { name: "series", description: "The series' name or slug, or a tag" },
    async write(name, index) {
      const { title, slug, members } = await findSeries(index, name);
      const posts = await index.items(members.slice(0, 50));
      const parts = fit(
        posts.map((post, i) => `${i + 1}. ${post.title} (slug: ${post.slug})`),
        16_000,
      );
      if (parts.length < members.length) parts.push(`The rest are in list_series, under "${slug}".`);
      return [
        `Be my tutor for the series "${title}" on ${index.site.name}. Its parts, in order:`,
        parts.join("\n"),
        "Ask what I already know. Then take one part at a time: read it with get_post, explain it, give its URL, " +
          "and check my understanding with a question or two before going on.",
      ].join("\n\n");
    },
    async choices(index) {
      const { series, tags } = await index.table("groups");
      return [...new Set([...series, ...tags.filter(({ members }) => members.length > 1)].map(({ slug }) => slug))];
    },
  },
  {
    name: "explain_topic",
    title: "Explain a topic",
    description: "Get an explanation that rests on what the blog says, with links.",
    argument: { name: "topic", description: "What to explain" },
    write: async (topic, { site }) =>
      `Explain this topic from what ${site.name} says about it: ${topic}\n\n` +
      "Find it with search_content, and read on with get_post where the passages fall short. Cite the URL of each post that you use, " +
      "and say so where the blog is silent or may be out of date.",
    choices: async (index) => [
      ...(await index.table("groups")).tags.map(({ name }) => name),
      ...(await index.items(range(0, Math.min(index.posts, MAX_TITLES)))).map(({ title }) => title),
    ],
  },
];

export const PROMPT_LIST: Prompt[] = PROMPTS.map(({ name, title, description, argument }) => ({
  name,
  title,
  description,
  arguments: [{ ...argument, required: true }],
}));

export async function renderPrompt(
  prompt: BlogPrompt,
  args: Record<string, string>,
  index: BlogIndex,
): Promise<GetPromptResult> {
  const value = args[prompt.argument.name]?.trim();
  if (!value || value.length > 4000)
    throw new ReaderError(`Give "${prompt.argument.name}", in at most 4,000 characters.`);
  return { messages: [{ role: "user", content: { type: "text", text: await prompt.write(value, index) } }] };
}
