import { useMemo, useState } from 'react';
import { embeddedJson, type Json, withLetters } from '../../../shared/base/json.ts';
import { useWords } from '../../core/words.tsx';
import { PickableJson } from '../origin/pickable.tsx';

const FIRST_SHOWN = 700;
const MORE_SHOWN = 40_000;
const LONGEST_REFORMATTED = 200_000;

/** JSON held in a string is laid out too. */
function readable(value: Json): { text: string; structured: boolean } {
  const data =
    typeof value === 'string' && value.length < LONGEST_REFORMATTED
      ? (embeddedJson(value) ?? withLetters(value))
      : value;
  return typeof data === 'string'
    ? { text: data, structured: false }
    : { text: JSON.stringify(data, null, 2), structured: typeof data === 'object' };
}

/** Any value from a log, as text, and only as much of it as has been asked for. */
export function Payload({ value, verbatim = false }: { value: Json; verbatim?: boolean }) {
  const words = useWords();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { text, structured } = useMemo(
    () =>
      verbatim && typeof value === 'string' ? { text: value, structured: true } : readable(value),
    [value, verbatim],
  );
  if (text === '') return <p className="muted">{words.text('inspector.empty-text')}</p>;

  const left = text.length - shown;
  // The engine sends huge JSON as text that is indented already.
  const indented = structured || /^[[{]\n {2}/.test(text.slice(0, 4));
  return (
    <div>
      <pre className={indented ? 'payload structured' : 'payload'}>
        {(structured && !verbatim) || typeof value === 'number' ? (
          <PickableJson json={text} length={shown} />
        ) : (
          text.slice(0, shown)
        )}
        {left > 0 && '…'}
      </pre>
      {left > 0 && (
        <button type="button" className="link small" onClick={() => setShown(shown + MORE_SHOWN)}>
          {words.text('inspector.more-text', { count: left })}
        </button>
      )}
    </div>
  );
}
