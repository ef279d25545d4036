const HEADINGS = ['Work', 'Figure', 'Target', '', 'Note'];

function amount(value, unit) {
  const digits = value < 10 ? 2 : value < 100 ? 1 : 0;
  return `${value.toLocaleString('en', { maximumFractionDigits: digits })} ${unit}`.trim();
}

function cellsOf({ work, value, unit = '', atMost, atLeast, note = '' }) {
  const [words, bound, met] =
    atMost === undefined
      ? ['at least', atLeast, value >= atLeast]
      : ['at most', atMost, value <= atMost];
  const target =
    bound === undefined ? ['', ''] : [`${words} ${amount(bound, unit)}`, met ? 'met' : 'MISSED'];
  return [work, value === undefined ? '' : amount(value, unit), ...target, note];
}

/** Markdown, from rows of `{ work, value, unit, atMost or atLeast, note }`. A baseline has no bound. */
export function tableOf(rows) {
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, at) => Math.max(3, ...lines.map((cells) => cells[at].length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
