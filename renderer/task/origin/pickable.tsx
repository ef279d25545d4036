import type { KeyboardEvent } from 'react';
import { useWords } from '../../core/words.tsx';
import { isTraceable, traceValue } from './traced-value.ts';

const MOVES = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

/** A value that can be traced. Not a button element, whose text could not be selected or wrap. */
function Pickable({ value, text, tabStop }: { value: string; text: string; tabStop: boolean }) {
  const words = useWords();
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const move = MOVES.get(event.key);
    if (move) {
      const block = event.currentTarget.closest('pre, section');
      const values = [...(block?.querySelectorAll<HTMLElement>('.pickable') ?? [])];
      values[values.indexOf(event.currentTarget) + move]?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') traceValue(value);
    else return;
    event.preventDefault();
  }
  return (
    <span
      role="button"
      className="pickable"
      tabIndex={tabStop ? 0 : -1}
      title={words.text('origin.title')}
      onKeyDown={onKeyDown}
      onClick={() => {
        // A drag that selects part of the value also ends in a click.
        if (getSelection()?.isCollapsed !== false) traceValue(value);
      }}
    >
      {text}
    </span>
  );
}

/** A value of the case's data, which may have been cut short. */
export function PickableGist({ gist }: { gist: string }) {
  const value = gist.replace(/(?:(?<![\dA-Za-z])[\dA-Za-z]+)?…$/, '');
  if (/^[[{]/.test(gist) || !isTraceable(value)) return gist;
  return <Pickable value={value} text={gist} tabStop />;
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const VALUE_LINE = new RegExp(String.raw`^( *(?:${STRING}: )?)(${STRING}|-?\d[\d.e+-]*)(,?)$`, 's');

/**
 * The first `length` characters of indented JSON, which has one value to a line. It is one tab stop,
 * and the up and down arrows move between its values.
 */
export function PickableJson({ json, length }: { json: string; length: number }) {
  const lines = json.slice(0, length).split('\n');
  const parsed = lines.map((line, index) => {
    const cut = index === lines.length - 1 && length < json.length;
    const parts = cut ? null : VALUE_LINE.exec(line);
    if (!parts) return undefined;
    const text = parts[2]!;
    const value = String(JSON.parse(text));
    return isTraceable(value) ? { lead: parts[1], text, value, comma: parts[3] } : undefined;
  });
  const first = parsed.findIndex(Boolean);
  return parsed.flatMap((line, index) => {
    const gap = index > 0 ? '\n' : '';
    if (!line) return [gap + lines[index]];
    const { lead, text, value, comma } = line;
    return [
      gap + lead,
      <Pickable key={index} value={value} text={text} tabStop={index === first} />,
      comma,
    ];
  });
}
