import { type Html, html } from "../base/html.js";
import { clientLabel } from "./clients.js";
import { formatCount } from "./format.js";
import type { UsageRow } from "./store.js";
import { type Group, groupBy, isRead } from "./totals.js";
import { linkTo, type View } from "./view.js";
import type { MissingWord } from "./words.js";

const TOP = 15;

const OUTCOMES: Record<string, string> = {
  ok: "Answered",
  empty: "Searched, and found nothing",
  error: "No such post, or failed",
  limited: "Over the rate limit",
  unauthorized: "Key missing or wrong",
};
const PLATFORMS: Record<string, string> = { anthropic: "Anthropic", openai: "OpenAI", other: "Anywhere else" };

/** A published post or page, by its slug. */
export type FindPost = (slug: string) => { title: string; url: string } | undefined;

type Line = [label: Html | string, ...counts: number[]];

/** A label and some counts in each line. `bars` draws the first count under the label. */
export function table(name: string, headings: string[], lines: Line[], { bars = true } = {}): Html {
  if (lines.length === 0) return html`<p class="note">None in these days.</p>`;
  const most = lines.reduce((best, [, count = 0]) => Math.max(best, count), 1);
  const body = lines.map(([label, ...counts]) => {
    const bar = bars && Boolean(counts[0]) && html` style="--bar:${(((counts[0] ?? 0) / most) * 100).toFixed(1)}%"`;
    return html`<tr><th scope="row"${bar}>${label}</th>${counts.map((count) => html`<td>${formatCount(count)}</td>`)}</tr>`;
  });
  return html`<div class="scroll" role="group" aria-label="${name}" tabindex="0"><table aria-label="${name}">
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

/** The top of a list, and the link to the rest. `id` is the list's section. */
function shorten<T>(list: T[], view: View, id: string): { shown: T[]; more: Html | false } {
  const shown = view.all ? list : list.slice(0, TOP);
  const link = html`<a href="${linkTo({ ...view, all: true })}#${id}">Show all ${formatCount(list.length)} ${id}</a>`;
  return { shown, more: shown.length < list.length && html`<p class="more">${link}</p>` };
}

export function postsSection(calls: UsageRow[], findPost: FindPost, view: View): Html {
  const posts = groupBy(calls.filter(isRead), "subject").map((group) => ({ ...group, post: findPost(group.key) }));
  const slugsByTitle = new Map<string | undefined, number>();
  for (const { post } of posts) slugsByTitle.set(post?.title, (slugsByTitle.get(post?.title) ?? 0) + 1);
  const { shown, more } = shorten(posts, view, "posts");
  const lines = shown.map(({ key: slug, post, rows, reads }): Line => {
    const isAmbiguous = post && slugsByTitle.get(post.title) !== 1;
    const title = post ? html`<a href="${post.url}" dir="auto">${post.title}</a>` : html`<span>${slug}</span>`;
    const readers = groupBy(rows, "client").map((each) => `${clientLabel(each.key)}\u00a0${formatCount(each.reads)}`);
    return [html`${title}${isAmbiguous && html` <code>${slug}</code>`}<small>${readers.join(" · ")}</small>`, reads];
  });
  return html`<section id="posts"><h2>Posts</h2>${table("Posts", ["Post, and who read it", "Reads"], lines)}${more}</section>`;
}

export function assistantsSection(calls: UsageRow[], view: View): Html {
  const lines = groupBy(calls, "client")
    .sort((a, b) => b.reads - a.reads)
    .map(({ key: client, reads, searches, calls: all }): Line => {
      const link = html`<a href="${linkTo({ ...view, client })}">${clientLabel(client)}</a>`;
      return [link, reads, searches, all];
    });
  return html`<section><h2>Assistants</h2><p class="note">Choose one to see only what it read.</p>
${table("Assistants", ["Assistant", "Reads", "Searches", "Calls"], lines)}</section>`;
}

export function wordsTable(words: MissingWord[], view: View): Html {
  const { shown, more } = shorten(words, view, "words");
  const lines = shown.map(({ word, count, days }): Line => [html`<bdi>${word}</bdi>`, count, days]);
  return html`${table("Words that the blog lacks", ["Word", "Searches", "Days"], lines)}${more}`;
}

export function callSections(calls: UsageRow[]): Html[] {
  function section(title: string, heading: string, groups: Group[], labels: Record<string, string> = {}): Html {
    const lines = groups.map(({ key, calls: count }): Line => [labels[key] ?? key, count]);
    return html`<section><h2>${title}</h2>${table(title, [heading, "Calls"], lines)}</section>`;
  }
  return [
    section("Tools and routes", "Name", groupBy(calls, "name")),
    section("Platforms", "Called from", groupBy(calls, "platform"), PLATFORMS),
    section("Outcomes", "Outcome", groupBy(calls, "outcome"), OUTCOMES),
  ];
}
