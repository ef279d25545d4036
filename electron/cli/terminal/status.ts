import type { Progress } from '../../../shared/api/commands/client.ts';
import { terminalSafe, words } from './text.ts';

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
const ERASE_LINE = '\r\x1b[K';

let shown = false;
let drawnAt = performance.now();

export function clearStatus(): void {
  if (shown) process.stderr.write(ERASE_LINE);
  shown = false;
}

/** One line on stderr that rewrites itself, and only on a terminal. */
export function showStatus(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (!isTTY || process.env.TERM === 'dumb' || performance.now() - drawnAt < REDRAW_MS) return;
  process.stderr.write(ERASE_LINE + terminalSafe(text).slice(0, (columns || 80) - 1));
  shown = true;
  drawnAt = performance.now();
}

export function showProgress({ phase, done, total, file = '' }: Progress): void {
  const label = words.text(`cli.progress.${phase}`, { file, count: done });
  if (!total) return showStatus(label);
  const share = Math.min(1, done / total);
  const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  showStatus(`${bar} ${String(Math.floor(share * 100)).padStart(3)}%  ${label}`);
}

/** A line on stderr that stays. */
export function printNotice(sentence: string): void {
  clearStatus();
  process.stderr.write(`${terminalSafe(sentence)}\n`);
}
