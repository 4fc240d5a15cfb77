// The server and the browser both run this, so results look the same on a live page and a static one.

import { type Html, html } from "../../base/html.js";
import { LITERAL } from "../../markdown/readable.js";
import type { SearchHit, SearchReply } from "../../render/search-reply.js";
import type { Analyser } from "../../words/analyser.js";
import { createMarker, type Mark } from "./marks.js";

export const MAX_QUERY = 4000;
export const TOO_LONG = html`<p class="summary">That search is too long. Try a few words.</p>`;

export function renderResults(query: string, reply: SearchReply, analysers: Analyser[]): Html {
  const { results, corrected = [] } = reply;
  const mark = createMarker([query, ...corrected.map(({ to }) => to)].join(" "), analysers);
  const bytes = new TextEncoder().encode(JSON.stringify(reply)).length;
  return html`<p class="summary">${summary(reply).map((sentence) => html`${sentence} `)}</p>
${results.length > 0 && html`<ol class="hits">${results.map((hit) => renderHit(hit, mark))}</ol>`}
<details><summary>Exactly what an assistant gets (${bytes} bytes)</summary>
<pre class="reply">${JSON.stringify(reply, null, 2)}</pre></details>`;
}

function summary({ results, corrected = [], unmatched = [], note = "" }: SearchReply): (Html | string)[] {
  const quote = (word: string): Html => html`“<bdi>${word}</bdi>”`;
  const missing = unmatched.map((word, i) => html`${i > 0 && " or "}${quote(word)}`);
  return [
    ...(results.length > 0 ? [results.length === 1 ? "1 result." : `${results.length} results, best first.`] : []),
    ...corrected.map(({ from, to }) => html`Searched for ${quote(to)} in place of ${quote(from)}.`),
    ...(missing.length > 0 ? [html`No post has ${missing}.`] : []),
    // The note is written for an assistant, and a person cannot call the tools that it may name.
    ...note.split(/(?<=\.) /).map((sentence) => (/\w_\w/.test(sentence) ? "Try other words." : sentence)),
  ];
}

function renderHit({ title, url, date, heading, snippet }: SearchHit, mark: Mark): Html {
  const section = heading && heading !== title && html` <span>› ${mark(heading)}</span>`;
  return html`<li><a href="${url}" dir="auto">${mark(title)}${section}</a> ${date && html`<time>${date}</time>`}
<div class="passage" dir="auto">${renderPassage(snippet, mark)}</div></li>`;
}

/** Of markdown's marks, a passage keeps only those around code and TeX. */
function renderPassage(text: string, mark: Mark): Html[] {
  const parts: Html[] = [];
  let at = 0;
  for (const { 0: literal, index, groups } of text.matchAll(LITERAL)) {
    if (groups?.fence) {
      const code = literal.split("\n").slice(1, groups.unclosed === undefined ? -1 : undefined);
      parts.push(mark(text.slice(at, index).trimEnd()), html`<pre>${mark(code.join("\n"))}</pre>`);
      at = index + literal.length + 1;
    } else if (groups?.ticks) {
      const code = literal.slice(groups.ticks.length, -groups.ticks.length);
      parts.push(mark(text.slice(at, index)), html`<code>${mark(code)}</code>`);
      at = index + literal.length;
    }
  }
  return [...parts, mark(text.slice(at))];
}
