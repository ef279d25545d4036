import { Fragment } from 'react';
import { type Argument, sourcesOf } from '../../shared/transcript/arguments.ts';
import { useWords } from '../app/words.tsx';
import { SourceLink, valueMarker } from './linked-text.tsx';

const ONE_LINE = 150;

export function fitsOneLine(rows: Argument[]): boolean {
  const text = rows
    .flatMap(({ name, parts }) => [name, ...parts.map((part) => part.key + part.text)])
    .join();
  return text.length <= ONE_LINE && !text.includes('\n');
}

/** An id, a date or a name says what it is. A bare number or flag needs its key. */
const NEEDS_KEY = /^(?:-?[\d.]{1,9}|true|false|null|yes|no|)$/;
const UNBROKEN = 26;

function Sent({ parts }: Pick<Argument, 'parts'>) {
  return parts.map(({ key, text, left, links }, place) => (
    <Fragment key={place}>
      {place > 0 && <span className="muted"> · </span>}
      <span title={key || undefined} data-short={text.length <= UNBROKEN || undefined}>
        {key && NEEDS_KEY.test(text) && <span className="muted">{key} </span>}
        {valueMarker(links)(text)}
        {left > 0 && '…'}
      </span>
    </Fragment>
  ));
}

export function ArgumentLine({ rows }: { rows: Argument[] }) {
  return (
    <code className="turn-arguments">
      {rows.map(({ name, parts }, place) => (
        <Fragment key={place}>
          {place > 0 && ', '}
          {name && <span className="muted">{name}: </span>}
          <Sent parts={parts} />
        </Fragment>
      ))}
    </code>
  );
}

export function ArgumentTable({ rows }: { rows: Argument[] }) {
  const words = useWords();
  const sources = rows.map(sourcesOf);
  const anySource = sources.some((its) => its.length > 0);
  if (rows.length === 0) return null;
  return (
    <table className="turn-table turn-sent">
      <thead>
        <tr>
          <th>{words.text('turn.argument')}</th>
          <th>{words.text('turn.sent')}</th>
          {anySource && <th>{words.text('turn.came-from')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, parts }, row) => (
          <tr key={row}>
            <td>{name}</td>
            <td>
              <code>
                <Sent parts={parts} />
              </code>
            </td>
            {anySource && (
              <td>
                {sources[row]!.slice(0, 4).map((source) => (
                  <SourceLink key={source} source={source} />
                ))}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
