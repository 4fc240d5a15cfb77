export const STYLE = `
:root { color-scheme: light dark; --paper: #fbfaf7; --card: #fff; --well: #f3f1eb; --line: #e1ddd3;
  --ink: #1e1d1a; --soft: #625e55; --accent: #0d6b57; --warn: #e0912f }
@media (prefers-color-scheme: dark) {
  :root { --paper: #141514; --card: #1c1e1c; --well: #262926; --line: #333733;
    --ink: #ecebe6; --soft: #a8aaa2; --accent: #6fd3b6; --warn: #d9772b }
}
* { box-sizing: border-box; margin: 0 }
body { max-width: 64rem; margin: auto; padding: clamp(1rem, 4vw, 2.5rem); background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums }
a { color: var(--accent) }
h1 { font: 600 clamp(1.6rem, 5vw, 2.1rem)/1.2 "Iowan Old Style", Charter, Georgia, "Liberation Serif", serif }
h2, h3 { font-size: 1rem }
h3 { margin-top: 1.2rem }
h1, th, dd, p { overflow-wrap: anywhere }
code { font: .9em ui-monospace, monospace }
:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px }
header, .heading { display: flex; flex-wrap: wrap; gap: .75rem 1rem; align-items: center; justify-content: space-between }
header p, footer, .note, .legend, .x, .y, small, thead, th code { color: var(--soft) }
footer, nav, .note, .legend, .x, .y, small, thead, .bars { font-size: .85rem }

nav { display: flex; flex-wrap: wrap; gap: .5rem }
nav div { display: flex; flex: auto; padding: 3px; border: 1px solid var(--line); border-radius: 9px; background: var(--card) }
nav a { flex: auto; padding: .4rem .7rem; border-radius: 6px; color: var(--ink); text-align: center;
  text-decoration: none; white-space: nowrap }
nav a:hover { background: var(--well) }
nav a[aria-current] { background: var(--accent); color: var(--card) }

main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; margin: 1.5rem 0 }
dl, .lists { display: flex; flex-wrap: wrap; gap: 1rem }
dl div { flex: 1 1 9rem }
.lists section { flex: 1 1 22rem; min-width: 0 }
.lists section:nth-last-child(-n + 3) { flex-basis: 17rem }
section, dl div, .filter { padding: 1rem 1.15rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.filter { border-color: var(--accent) }
dt + dd { font-size: clamp(1.2rem, 3.2vw, 1.75rem); font-weight: 650; line-height: 1.3 }
section > p, footer p + p { margin-top: .3rem }
section > .more, details { margin-top: .9rem }
summary { width: fit-content; color: var(--accent); cursor: pointer }

.legend i { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 2px }
.legend .failed { margin-left: 1em }
.answered { background: var(--accent) }
.failed { background: var(--warn) }
.chart { position: relative; display: grid; grid-template: 13rem auto / auto minmax(0, 1fr); gap: .4rem .6rem;
  margin-top: .5rem; padding-top: 2.4rem }
.y { display: flex; flex-direction: column; justify-content: space-between; text-align: right; line-height: 0 }
.x { display: flex; grid-column: 2; gap: 1rem; justify-content: space-between }
.bars { display: flex; border-bottom: 1px solid var(--line);
  background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 50% }
.bars label { display: flex; flex: 1; min-width: 0; flex-direction: column; align-items: center; justify-content: end; cursor: pointer }
.bars label:hover, .bars label:has(:checked) { background: var(--line) }
.bars label:has(:focus-visible) { outline: 2px solid var(--ink) }
.bars input { position: absolute; width: 1px; height: 1px; opacity: 0 }
.bars span { position: absolute; inset: 0 0 auto; opacity: 0; pointer-events: none }
.bars:not(:hover) :checked + span, .bars label:hover span { opacity: 1 }
.bars:has(:focus-visible) :checked + span { opacity: 1 }
.bars:has(:focus-visible) :not(:checked) + span { opacity: 0 }
.bars b { margin-right: .5em }
.bars i { width: 72%; min-height: 1px }
.bars span + i { border-radius: 2px 2px 0 0 }
.dense i { width: 100% }

.scroll { overflow-x: auto }
table { width: 100%; border-spacing: 0 }
th, td { padding: .55rem 0 0; font-weight: 400; vertical-align: top }
th:first-child { width: 100%; min-width: 5.5rem; text-align: left }
thead th { padding-bottom: .25rem; border-bottom: 1px solid var(--line) }
th[style]::after { content: ""; display: block; width: max(4px, var(--bar)); height: 4px; margin-top: .2rem;
  border-radius: 2px; background: var(--accent) }
th small { display: block }
td, th + th { padding-left: .8rem; text-align: right; white-space: nowrap }

@media (max-width: 34rem) {
  nav { width: 100% }
  nav a { padding-inline: .3rem }
  .chart { padding-top: 4.4rem }
  .bars b { display: block }
  .x :nth-child(2):not(:last-child) { display: none }
}`;
