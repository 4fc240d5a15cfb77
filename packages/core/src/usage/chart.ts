import { type Html, html } from "../base/html.js";
import { daysBetween } from "./days.js";
import { formatCount, formatDay } from "./format.js";
import type { UsageRow } from "./store.js";
import { table } from "./tables.js";
import { groupBy, type Totals, totalsOf } from "./totals.js";
import { firstDay, linkTo, type View } from "./view.js";

interface Day extends Totals {
  day: string;
}

/** The round number at or above `value` that halves into a whole one. */
function axisTop(value: number): number {
  const unit = 10 ** Math.max(0, String(value).length - 2);
  return ([2, 4, 6, 8, 10, 12, 16, 20, 30, 40, 50, 60, 80].find((step) => step * unit >= value) ?? 100) * unit;
}

export function daysSection(calls: UsageRow[], view: View): Html {
  const groups = new Map(groupBy(calls, "day").map((group) => [group.key, group]));
  const days = daysBetween(firstDay(view), view.to).map((day) => ({ day, ...(groups.get(day) ?? totalsOf([])) }));
  const lines = days
    .filter((each) => each.calls > 0)
    .reverse()
    .map(({ day, calls: all, reads, searches }): [Html, ...number[]] => [
      html`<a href="${linkTo({ ...view, days: 1, to: day })}">${formatDay(day)}</a>`,
      all,
      reads,
      searches,
    ]);
  return html`<section><div class="heading"><h2>Calls by day</h2>
<p class="legend"><i class="answered"></i>Answered<i class="failed"></i>Failed or refused</p></div>
${chart(days)}
<details><summary>Each day as a table</summary>${table("Days", ["Day", "Calls", "Reads", "Searches"], lines, { bars: false })}</details></section>`;
}

/** Stacked bars in plain HTML. Each is a radio button, so that a tap or an arrow key shows its figures with no script. */
function chart(days: Day[]): Html {
  const top = axisTop(Math.max(...days.map(({ calls }) => calls)));
  const part = (kind: string, count: number): Html | false =>
    count > 0 && html`<i class="${kind}" style="height:${((count / top) * 100).toFixed(2)}%"></i>`;
  const bars = days.map(({ day, calls, answered, reads, searches }, index) => {
    const counts = Object.entries({
      Calls: calls,
      Reads: reads,
      Searches: searches,
      "Failed or refused": calls - answered,
    });
    const figures = counts.map(([label, count]) => `${label} ${formatCount(count)}`.replaceAll(" ", "\u00a0"));
    return html`<label><input type="radio" name="day"${index === days.length - 1 && " checked"}>
<span><b>${formatDay(day)}</b> ${figures.join(" · ")}</span>${part("failed", calls - answered)}${part("answered", answered)}</label>`;
  });
  const marked = days.filter((_, i) => [0, days.length >> 1, days.length - 1].includes(i));
  return html`<div class="chart">
<div class="y" aria-hidden="true">${[top, top / 2, 0].map((count) => html`<span>${formatCount(count)}</span>`)}</div>
<div class="bars${days.length > 100 && " dense"}" role="radiogroup" aria-label="Day">${bars}</div>
<div class="x" aria-hidden="true">${marked.map(({ day }) => html`<span>${formatDay(day)}</span>`)}</div></div>`;
}
