import { type Html, html } from "../base/html.js";
import { daysSection } from "./chart.js";
import { clientLabel } from "./clients.js";
import { addDays, dayOf, isDay } from "./days.js";
import { formatCount, formatDay } from "./format.js";
import type { UsageRow } from "./store.js";
import { STYLE } from "./style.js";
import { assistantsSection, callSections, type FindPost, postsSection, table, wordsTable } from "./tables.js";
import { isPageView, type Totals, totalsOf } from "./totals.js";
import { firstDay, linkTo, type View } from "./view.js";
import { MIN_DAYS, type MissingWord } from "./words.js";

const PERIODS = [7, 30, 90, 365];

export interface Report {
  siteName?: string;
  endpoint: string;
  hasAiPage: boolean;
  view: View;
  rows: UsageRow[];
  /** Absent unless words are counted. */
  words?: MissingWord[];
  findPost: FindPost;
}

export function dashboard(report: Report): string {
  const { siteName, view, rows, findPost } = report;
  const calls = rows.filter((row) => !isPageView(row) && (!view.client || row.client === view.client));
  const [assistants, people] = [totalsOf(calls), totalsOf(rows.filter(isPageView))];
  const title = siteName ? `Usage of ${siteName}` : "Usage";
  const period = `${view.days > 1 ? `${formatDay(firstDay(view))} to ` : ""}${formatDay(view.to)}, UTC`;
  const everyone = html`<a href="${linkTo({ ...view, client: undefined })}">Show all assistants</a>`;
  const hasCalls = calls.length > 0;
  const hasSearches = assistants.searches + people.searches > 0;

  return html`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,">
<title>${title}</title><style>${{ markup: STYLE }}</style></head><body>
<header><div><h1>${title}</h1><p>${period}</p></div>${periodLinks(view)}</header>
<main>${view.client && html`<p class="filter">Only calls from <b>${clientLabel(view.client)}</b>. ${everyone}</p>`}
${!hasCalls && html`<section><h2>No calls in these days</h2><p>They show here as soon as an assistant uses the blog.</p>${addresses(report)}</section>`}
<dl>${figures(assistants, view.client ? undefined : people)}</dl>
${hasCalls && [view.days > 1 && daysSection(calls, view), postsSection(calls, findPost, view)]}
<div class="lists">${hasCalls && !view.client && assistantsSection(calls, view)}
${hasSearches && !view.client && gapsSection(assistants, people, report)}${hasCalls && callSections(calls)}</div></main>
<footer>${hasCalls && addresses(report)}<p>Only daily counts are kept: no addresses, and no whole queries or arguments.
<a href="usage.json?days=${view.days}&amp;to=${view.to}">Get them as JSON</a>.</p></footer>
</body></html>`.markup;
}

function addresses({ endpoint, hasAiPage }: Report): Html {
  const page = html` Send readers to <a href="../ai">the /ai page</a>, which shows them how to connect.`;
  return html`<p>Assistants connect to <code>${endpoint}</code>.${hasAiPage && page}</p>`;
}

function periodLinks(view: View): Html {
  const link = (label: string, change: Partial<View>, isCurrent = false): Html =>
    html`<a href="${linkTo({ ...view, ...change })}"${isCurrent && html` aria-current="page"`}>${label}</a>`;
  const earlier = addDays(view.to, -view.days);
  const isPast = view.to < dayOf(Date.now());
  const steps = [
    isDay(earlier) && link("Earlier", { to: earlier }),
    isPast && [link("Later", { to: addDays(view.to, view.days) }), link("Up to today", { to: dayOf(Date.now()) })],
  ];
  const lengths = PERIODS.map((days) => link(`${days} days`, { days }, days === view.days));
  return html`<nav aria-label="Period"><div>${steps}</div><div>${lengths}</div></nav>`;
}

function figures(assistants: Totals, people: Totals | undefined): Html[] {
  const figure = (label: string, count: number, meaning: string): Html =>
    html`<div><dt>${label}</dt><dd>${formatCount(count)}</dd><dd class="note">${meaning}</dd></div>`;
  return [
    figure("Reads", assistants.reads, "Times an assistant got a post, or one section of it"),
    figure("Searches", assistants.searches, "Times an assistant searched the blog"),
    figure("Calls", assistants.calls, "All that assistants asked for, lists included"),
    figure("Refused", assistants.refused, "Calls over the rate limit, or without a valid key"),
    ...(people ? [figure("Page views", people.calls, "By people in a browser, you too. They are not calls")] : []),
  ];
}

function gapsSection(assistants: Totals, people: Totals, { words, view }: Report): Html {
  const searches = table(
    "Searches that found nothing",
    ["Searched by", "Found nothing", "Searches"],
    [
      ["Assistants", assistants.foundNothing, assistants.searches],
      ["People, on /ai", people.foundNothing, people.searches],
    ],
    { bars: false },
  );
  const lacking = words
    ? html`<h3>Words that the blog lacks</h3><p class="note">A word shows once it was asked for on ${MIN_DAYS} of these days.</p>${wordsTable(words, view)}`
    : html`<p class="note more">To see which words the blog lacks, turn on <code>countWords</code> (<code>--count-words</code>).</p>`;
  return html`<section id="words"><h2>What readers could not find</h2>${searches}${lacking}</section>`;
}
