import { compareText } from "../base/text.js";
import type { Item } from "../content/item.js";
import { type Html, html } from "../pages/html.js";
import { chart } from "./chart.js";
import { clientLabel } from "./clients.js";
import { daysBetween } from "./days.js";
import { formatCount, formatDay } from "./format.js";
import type { UsageRow } from "./store.js";
import { STYLE } from "./style.js";

const PERIODS = [7, 30, 90, 365];
const TOP = 15;

const OUTCOMES: Record<string, string> = {
  ok: "Answered",
  error: "Not found or failed",
  limited: "Over the rate limit",
  unauthorized: "Key missing or wrong",
};
const PLATFORMS: Record<string, string> = { anthropic: "Anthropic", openai: "OpenAI", other: "Anywhere else" };

interface Report {
  site?: string;
  from: string;
  to: string;
  rows: UsageRow[];
  items: readonly Item[];
}

type Totals = Map<string, number>;

export function dashboard({ site, from, to, rows, items }: Report): string {
  const answered = rows.filter(({ outcome }) => outcome === "ok");
  const [allByDay, answeredByDay] = [totals(rows, "day"), totals(answered, "day")];
  const days = daysBetween(from, to).map((day) => {
    const count = answeredByDay.get(day) ?? 0;
    return { day, answered: count, failed: (allByDay.get(day) ?? 0) - count };
  });
  const [posts, names, outcomes] = [totals(answered, "subject"), totals(rows, "name"), totals(rows, "outcome")];
  const figures = Object.entries({
    Calls: sum(outcomes.values()),
    Reads: sum(posts.values()),
    Searches: sum([names.get("search_content"), names.get("search")]),
    Refused: sum([outcomes.get("limited"), outcomes.get("unauthorized")]),
  }).map(([label, count]) => html`<div><dt>${label}</dt><dd>${formatCount(count)}</dd></div>`);

  function postLink(slug: string): Html | string {
    const item = items.find((each) => each.slug === slug);
    return item ? html`<a href="${item.url}">${item.title}</a>` : slug;
  }
  const periodLink = (length: number): Html =>
    html`<a href="?days=${length}"${length === days.length && html` aria-current="page"`}>${length} days</a>`;
  const title = site ? `Usage of ${site}` : "Usage";
  const nothing = html`<p class="none">No calls in these days. They show here as soon as an assistant uses the blog.</p>`;
  const details = html`<section><div class="heading"><h2>Calls by day</h2>
<p class="legend"><i class="answered"></i>Answered<i class="failed"></i>Failed or refused</p></div>
${chart(days)}</section>
${ranking("Top posts", posts, postLink)}
<div class="lists">${ranking("Clients", totals(rows, "client"), clientLabel)}
${ranking("Tools and routes", names)}
${ranking("Platforms", totals(rows, "platform"), (name) => PLATFORMS[name] ?? name)}
${ranking("Outcomes", outcomes, (name) => OUTCOMES[name] ?? name)}</div>`;

  return html`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${{ markup: STYLE }}</style></head><body>
<header><div><h1>${title}</h1><p>${formatDay(from)} to ${formatDay(to)}, UTC</p></div>
<nav aria-label="Period">${PERIODS.map(periodLink)}</nav></header>
<main><dl>${figures}</dl>${rows.length > 0 ? details : html`<section>${nothing}</section>`}</main>
<footer>Only daily counts are kept: no addresses, queries or arguments.
<a href="usage.json?days=${days.length}&amp;to=${to}">Get them as JSON</a>.</footer>
</body></html>`.markup;
}

function totals(rows: UsageRow[], field: Exclude<keyof UsageRow, "count">): Totals {
  const counts: Totals = new Map();
  for (const { [field]: value, count } of rows) if (value) counts.set(value, (counts.get(value) ?? 0) + count);
  return counts;
}

function sum(counts: Iterable<number | undefined>): number {
  let total = 0;
  for (const count of counts) total += count ?? 0;
  return total;
}

function ranking(heading: string, counts: Totals, label = (name: string): Html | string => name): Html {
  const top = [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])).slice(0, TOP);
  const [most, all] = [top[0]?.[1] ?? 0, sum(counts.values())];
  const lines = top.map(
    ([name, count]) => html`<tr><th scope="row" style="--bar:${((count / most) * 100).toFixed(1)}%">${label(name)}</th>
<td>${formatCount(count)}</td><td class="share">${Math.round((count / all) * 100) || "<1"}%</td></tr>`,
  );
  const body =
    top.length > 0 ? html`<table aria-label="${heading}">${lines}</table>` : html`<p class="none">None yet.</p>`;
  return html`<section><h2>${heading}</h2>${body}</section>`;
}
