import type { StepState } from '../../analysis/finding.ts';
import { markMarkup } from '../../drawing/graph-svg.ts';
import { element, escaped, rounded, startTag } from '../../drawing/markup.ts';
import {
  type Block,
  type Replay,
  type ReportDocument,
  type Span,
  spansOf,
  type Text,
} from './document.ts';
import { REPLAY_SCRIPT, REPLAY_SCRIPT_HASH } from './replay-script.ts';
import { PAGE_STYLE, REPORT_STYLE } from './style.ts';

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${REPLAY_SCRIPT_HASH}'; img-src data:; base-uri 'none'; form-action 'none'`;

const LONG_TITLE = 50;

function hasMark(tone: Span['tone']): tone is StepState {
  return tone !== undefined && tone !== 'danger' && tone !== 'unstated';
}

function span({ text, style, tone }: Span): string {
  const plain = escaped(text);
  const styled =
    style === 'muted'
      ? element('span', { class: style }, plain)
      : style
        ? element(style, {}, plain)
        : plain;
  if (!tone) return styled;
  const mark = !hasMark(tone)
    ? ''
    : element(
        'svg',
        { class: 'mark', viewBox: '0 0 12 12', 'aria-hidden': 'true' },
        markMarkup(tone, 'currentColor'),
      );
  return element('span', { 'data-tone': tone }, mark + styled);
}

function inline(text: Text): string[] {
  return spansOf(text).map(span);
}

function items(texts: Text[]): string[] {
  return texts.map((text) =>
    element('li', { class: hasMark(spansOf(text)[0]?.tone) ? 'marked' : undefined }, inline(text)),
  );
}

/** Hidden until the script shows it. */
function replayBar({ labels, stops }: Replay): string {
  const button = (label: string, more = {}) =>
    element('button', { type: 'button', ...more }, escaped(label));
  const last = stops.length - 1;
  return element(
    'div',
    { class: 'replay', role: 'group', 'aria-label': labels.title, hidden: '' },
    [
      element('div', {}, [
        button(labels.back),
        button(labels.play, { 'data-play': labels.play, 'data-pause': labels.pause }),
        button(labels.next),
        startTag('input', {
          type: 'range',
          min: 0,
          max: last,
          value: last,
          'aria-label': labels.title,
        }),
        button(labels.all),
      ]),
      element('p', { 'aria-live': 'polite' }, [
        element('span', { class: 'muted', 'data-hint': '' }, escaped(labels.hint)),
        ...stops.map(({ step, says }) =>
          element('span', { 'data-stop': step, hidden: '' }, inline(says)),
        ),
      ]),
    ],
  );
}

function table({ label, columns, rows }: Extract<Block, { type: 'table' }>): string {
  const head = columns.map(({ title, kind }) =>
    element('th', { scope: 'col', class: kind }, escaped(title)),
  );
  const body = rows.map((row) =>
    element(
      'tr',
      {},
      row.map((cell, column) => element('td', { class: columns[column]?.kind }, inline(cell))),
    ),
  );
  return element(
    'div',
    { class: 'scroll', role: 'group', 'aria-label': label, tabindex: 0 },
    element('table', {}, [
      element('thead', {}, element('tr', {}, head)),
      element('tbody', {}, body),
    ]),
  );
}

function bars(block: Extract<Block, { type: 'bars' }>): string {
  const rows = block.bars.flatMap(({ label, share, figure, strong }) => {
    const bar = element('rect', {
      width: `${rounded(share * 100)}%`,
      height: 8,
      rx: 4,
      fill: strong ? 'var(--accent)' : 'var(--line)',
    });
    return [
      element('dt', {}, inline(label)),
      element('dd', {}, [
        element('svg', { 'aria-hidden': 'true' }, bar),
        element('span', { class: 'figure' }, escaped(figure)),
      ]),
    ];
  });
  return element('dl', { class: 'bars' }, rows);
}

function blockHtml(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return element('p', { class: block.style }, inline(block.text));
    case 'list':
      return element(block.ordered ? 'ol' : 'ul', {}, items(block.items));
    case 'table':
      return table(block);
    case 'facts':
      return element(
        'dl',
        { class: 'facts' },
        block.facts.map(
          ([name, value]) => element('dt', {}, escaped(name)) + element('dd', {}, inline(value)),
        ),
      );
    case 'bars':
      return bars(block);
    case 'code':
      return element('pre', {}, escaped(block.text));
    case 'part':
      return element(
        'div',
        { class: block.boxed || block.tone ? 'part boxed' : 'part', 'data-tone': block.tone },
        [element('h3', {}, escaped(block.title)), ...block.blocks.map(blockHtml)],
      );
    case 'columns':
      return element(
        'div',
        { class: 'columns' },
        block.columns.map((column) => element('div', { class: 'column' }, column.map(blockHtml))),
      );
    case 'figure':
      return element('figure', {}, [
        block.replay ? replayBar(block.replay) : '',
        element('div', { class: 'drawing' }, block.svg),
        element('figcaption', {}, inline(block.caption)),
      ]);
  }
}

/** What the page shows, with no script or style of its own. `REPORT_STYLE` dresses it. */
export function reportBody(report: ReportDocument, container: 'main' | 'div' = 'div'): string {
  const header = element('header', {}, [
    element('p', { class: 'kind' }, escaped(report.kind)),
    element(
      'h1',
      { class: report.title.length > LONG_TITLE ? 'long' : undefined },
      escaped(report.title),
    ),
    element('ul', { class: 'byline' }, items(report.byline)),
    ...(report.notices ?? []).map((notice) => element('p', { class: 'notice' }, inline(notice))),
  ]);
  const sections = report.sections.map(({ title, blocks }) =>
    element(
      'section',
      {},
      [element('h2', {}, escaped(title)), ...blocks.map(blockHtml)].join('\n'),
    ),
  );
  const footer = element('footer', {}, escaped(report.footer));
  return element(
    container,
    { class: 'report', lang: report.language },
    [header, ...sections, footer].join('\n'),
  );
}

/** One file that needs nothing else, and may ask for nothing else. */
export function writeHtml(report: ReportDocument): string {
  return [
    '<!doctype html>',
    startTag('html', { lang: report.language }),
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    // Without an icon of its own, a browser asks the server for one.
    '<link rel="icon" href="data:,">',
    element('title', {}, escaped(`${report.title} · ${report.kind}`)),
    element('style', {}, PAGE_STYLE + REPORT_STYLE),
    '</head>',
    element('body', {}, [reportBody(report, 'main'), element('script', {}, REPLAY_SCRIPT)]),
    '</html>\n',
  ].join('\n');
}
