import type { GetPromptResult, Prompt } from "@modelcontextprotocol/server";
import { ReaderError } from "../base/errors.js";
import type { Catalogue } from "../content/catalogue.js";
import { findSeries } from "../content/lookup.js";
import { fit } from "../render/budget.js";
import { homepageOf } from "../tools/homepage.js";

interface BlogPrompt {
  name: string;
  title: string;
  description: string;
  argument: { name: string; description: string };
  write(value: string, catalogue: Catalogue): string;
  /** The values that completion offers. */
  choices(catalogue: Catalogue): string[];
}

export const PROMPTS: BlogPrompt[] = [
  {
    name: "study_series",
    title: "Study a series",
    description: "Work through a series of posts in order, with the assistant as tutor.",
    argument: { name: "series", description: "The series' name or slug" },
    write(name, catalogue) {
      const { title, slug, posts } = findSeries(catalogue, name);
      const parts = fit(
        posts.slice(0, 50).map((post, i) => `${i + 1}. ${post.title} (slug: ${post.slug})`),
        16_000,
      );
      if (parts.length < posts.length) parts.push(`The rest are in list_series, under "${slug}".`);
      return [
        `Be my tutor for the series "${title}" on ${catalogue.site.name}. Its parts, in order:`,
        parts.join("\n"),
        "Ask what I already know. Then take one part at a time: read it with get_post, explain it, give its URL, " +
          "and check my understanding with a question or two before going on.",
      ].join("\n\n");
    },
    choices: ({ series }) => series.map(({ slug }) => slug),
  },
  {
    name: "explain_topic",
    title: "Explain a topic",
    description: "Get an explanation that rests on what the blog says, with links.",
    argument: { name: "topic", description: "What to explain" },
    write: (topic, { site }) =>
      `Explain this topic from what ${site.name} says about it: ${topic}\n\n` +
      "Find it with search_content and read the best sections with get_post. Cite the URL of each post that you use, " +
      "and say so where the blog is silent or may be out of date.",
    choices: (catalogue) => [
      ...homepageOf(catalogue).tags.map(({ name }) => name),
      ...catalogue.posts.map(({ title }) => title),
    ],
  },
];

export const PROMPT_LIST: Prompt[] = PROMPTS.map(({ name, title, description, argument }) => ({
  name,
  title,
  description,
  arguments: [{ ...argument, required: true }],
}));

export function renderPrompt(prompt: BlogPrompt, args: Record<string, string>, catalogue: Catalogue): GetPromptResult {
  const value = args[prompt.argument.name]?.trim();
  if (!value || value.length > 4000)
    throw new ReaderError(`Give "${prompt.argument.name}", in at most 4,000 characters.`);
  return { messages: [{ role: "user", content: { type: "text", text: prompt.write(value, catalogue) } }] };
}
