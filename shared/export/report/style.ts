import { FONTS, TOKENS } from './colours.ts';

function tokens(theme: 0 | 1): string {
  return Object.entries(TOKENS)
    .map(([name, pair]) => `--${name}:${pair[theme]};`)
    .join('');
}

const TONES = ['laundering', 'low', 'medium', 'high', 'danger']
  .map((tone) => `[data-tone=${tone}]{--tone:var(--${tone});--tone-soft:var(--${tone}-soft)}`)
  .join('\n');

/** Spelled out without `light-dark()`: a reader's browser may be years old. */
export const PAGE_STYLE = `
:root { color-scheme: light; ${tokens(0)} }
@media screen and (prefers-color-scheme: dark) { :root { color-scheme: dark; ${tokens(1)} } }
html { scroll-padding: 150px 0 24px; }
body { margin: 0; background: var(--surface); }
@page { margin: 16mm 15mm 18mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: ${TOKENS['text-muted'][0]}; } }
`;

/** All of it lies under `.report`, so that the window can show a report in its own theme. */
export const REPORT_STYLE = `
[data-tone] { --tone: var(--text-muted); --tone-soft: var(--surface-hover); }
[data-tone=tainted] { --tone: var(--laundering); }
${TONES}
.report, .report * { box-sizing: border-box; }
.report { max-width: 880px; margin: 0 auto; padding: 48px 32px; color: var(--text); font: 15px/1.55 ${FONTS}; overflow-wrap: break-word; }
.report:lang(zh) { line-height: 1.75; }
[hidden] { display: none !important; }
h1, h2, h3, p, ul, ol, dl, dd, figure, pre { margin: 0; }
/* Keeps quotation marks narrow where the only font found is a Chinese one. */
.report:lang(en) { font-variant-east-asian: proportional-width; }
h1 { font-size: 2em; line-height: 1.2; letter-spacing: -0.015em; margin: 0.1em 0 0.25em; }
h1.long { font-size: 1.5em; line-height: 1.3; letter-spacing: -0.005em; }
h2 { font-size: 1.3em; line-height: 1.3; padding-bottom: 0.35em; border-bottom: 1px solid var(--border-strong); }
h3 { font-size: 1em; }
header .kind { color: var(--accent); font-weight: 600; }
.byline { display: flex; flex-wrap: wrap; gap: 0 1.4em; padding: 0; list-style: none; color: var(--text-muted); }
.notice { margin-top: 0.9em; padding: 0.5em 0.9em; border-left: 3px solid var(--accent); background: var(--accent-soft); }
section { margin-top: 2.4em; }
section > * + *, .column > * + * { margin-top: 1.15em; }
.part > * + * { margin-top: 0.35em; }
.boxed { padding: 0.85em 1.1em; border: 1px solid var(--border); border-radius: 10px; background: var(--surface-sunken); }
.boxed > h3 { color: var(--text-muted); }
.boxed[data-tone] { border-color: var(--tone); background: var(--tone-soft); }
.boxed[data-tone] > h3 { color: var(--tone); font-size: 1.2em; }
.columns { display: flex; flex-wrap: wrap; gap: 1.15em; }
.column { flex: 1 1 16em; min-width: 0; }
.column > .boxed:only-child { height: 100%; }
.lead { font-size: 1.1em; }
.note, figcaption, footer { color: var(--text-muted); font-size: 0.87em; }
.muted { color: var(--text-muted); }
span[data-tone] { color: var(--tone); }
.mark { width: 0.8em; height: 0.8em; margin-right: 0.3em; vertical-align: -0.03em; }
p, li, td, dd, figcaption { white-space: pre-line; }
ul, ol { padding-left: 1.5em; }
li + li { margin-top: 0.25em; }
.byline li { margin: 0; }
ul > .marked { list-style: none; }
ul > .marked > :first-child > .mark { margin: 0 0.4em 0 -1.2em; }
li::marker { color: var(--text-muted); }
code, pre { font: 0.88em/1.5 ui-monospace, 'SF Mono', 'Cascadia Mono', 'DejaVu Sans Mono', monospace; overflow-wrap: anywhere; }
pre { padding: 0.8em 1em; border-radius: 8px; background: var(--surface-sunken); white-space: pre-wrap; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.9em; }
th, td { padding: 0.45em 1em 0.45em 0; border-bottom: 1px solid var(--border); text-align: left; vertical-align: top; }
td { overflow-wrap: anywhere; min-width: 7em; }
th { color: var(--text-muted); font-weight: 600; }
th:last-child, td:last-child { padding-right: 0; }
td.wide { min-width: 13em; }
td.figure, td.tight { width: 1%; min-width: 0; white-space: pre; }
th.figure, th.tight { white-space: nowrap; }
.figure { text-align: right; font-variant-numeric: tabular-nums; }
.facts { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 0.3em 1.5em; }
.facts dt { color: var(--text-muted); }
.part > .facts { grid-template-columns: minmax(4.4em, max-content) minmax(0, 1fr); column-gap: 0.8em; }
.facts + p { margin-top: 0.5em; }
.bars { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: 0.25em 0.9em; max-width: 34em; }
.bars dd { display: flex; align-items: center; gap: 0.7em; white-space: nowrap; }
.bars dd > svg { flex: 1; min-width: 0; height: 8px; border-radius: 4px; background: var(--border); }
.bars .figure { min-width: 5em; }
.drawing { padding: 1em; border: 1px solid var(--border); border-radius: 10px; background: var(--surface-sunken); }
.drawing > svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
figcaption { margin-top: 0.6em; }
figcaption span[data-tone] { display: inline-block; margin-right: 1.1em; }
.replay { position: sticky; top: 0; padding: 0.6em 0; background: var(--surface); }
.replay div { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
.replay input { flex: 1; accent-color: var(--accent); }
.replay button { min-width: 4.8em; padding: 0.25em 0.8em; border: 1px solid var(--border-strong); border-radius: 6px; background: var(--surface-raised); color: inherit; font: inherit; cursor: pointer; }
.replay button:hover { background: var(--surface-hover); }
.replay p { min-height: 4.7em; margin-top: 0.5em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
footer { margin-top: 3em; padding-top: 1em; border-top: 1px solid var(--border); }
@media screen {
  .ahead { opacity: 0.45; }
  .ahead > :is(text, g) { visibility: hidden; }
  .ahead > :is(rect, path, polyline) { fill: none; stroke: var(--line); stroke-width: 1px; }
  .ahead > polygon { fill: var(--line); }
  .now > rect { stroke: var(--accent); stroke-width: 3px; }
}
@media screen and (max-width: 560px) { .report { padding: 24px 16px; } td.wide { min-width: 9em; } }
@media print {
  .report { max-width: none; padding: 0; font-size: 9.5pt; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  section { margin-top: 1.8em; }
  h2, h3, thead { break-after: avoid; }
  section + section, pre, figure, tr, li, .boxed, .bars, .facts, .columns { break-inside: avoid; }
  .part > .facts, .boxed:has(> .facts) { break-inside: auto; }
  .drawing > svg { max-height: 205mm; }
  .scroll { overflow: visible; }
  th, td { padding-block: 0.3em; }
  .replay { display: none; }
  footer { margin-top: 1.5em; break-before: avoid; }
}
`;
