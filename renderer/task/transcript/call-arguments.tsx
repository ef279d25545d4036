import { Fragment } from 'react';
import type { Difference } from '../../../shared/task/differences/difference.ts';
import { type Argument, sourcesOf } from '../../../shared/task/transcript/arguments.ts';
import { type ComparedRow, compareRows } from '../../../shared/task/transcript/expected-column.ts';
import { useWords } from '../../core/words.tsx';
import { useOpenTask } from '../common/task-store.ts';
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

function Sent({ parts, differing }: Pick<Argument, 'parts'> & { differing?: number[] }) {
  return parts.map(({ key, text, left, links }, index) => (
    <Fragment key={index}>
      {index > 0 && <span className="muted"> · </span>}
      <span
        className={differing?.includes(index) ? 'turn-differs' : undefined}
        title={key || undefined}
        data-short={text.length <= UNBROKEN || undefined}
      >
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
      {rows.map(({ name, parts }, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          {name && <span className="muted">{name}: </span>}
          <Sent parts={parts} />
        </Fragment>
      ))}
    </code>
  );
}

function Wanted({ row, differing, want, compared }: ComparedRow) {
  const words = useWords();
  if (want.length > 0)
    return (
      <code>
        {want.map((text, index) => (
          <Fragment key={index}>
            {index > 0 && <span className="muted"> · </span>}
            <strong data-short={text.length <= UNBROKEN || undefined}>{text}</strong>
          </Fragment>
        ))}
      </code>
    );
  if (differing.length > 0) return <strong>{words.text('difference.nothing')}</strong>;
  return (
    compared &&
    row.parts.length > 0 && <span className="muted">{words.text('difference.same')}</span>
  );
}

/** With a changed call's difference, the reference's values stand beside those that were sent. */
export function ArgumentTable({ rows, difference }: { rows: Argument[]; difference?: Difference }) {
  const words = useWords();
  const quiet = useOpenTask(({ view }) => view.correct === true);
  const lines = difference
    ? compareRows(rows, difference)
    : rows.map((row): ComparedRow => ({ row, differing: [], want: [], compared: false }));
  const sources = lines.map(({ row }) => sourcesOf(row));
  const anySource = sources.some((its) => its.length > 0);
  if (lines.length === 0) return null;

  return (
    <table className="turn-table turn-sent" data-compared={difference && true}>
      <thead>
        <tr>
          <th>{words.text('turn.argument')}</th>
          <th>{words.text('turn.sent')}</th>
          {difference && (
            <th>{words.text('difference.column', { against: difference.against })}</th>
          )}
          {anySource && <th>{words.text('turn.came-from')}</th>}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => {
          const { row, differing, want } = line;
          const differs = differing.length + want.length > 0;
          return (
            <tr key={index} data-tone={differs ? (quiet ? 'unstated' : 'low') : undefined}>
              <td>{row.name}</td>
              <td>
                {row.parts.length === 0 && words.text('difference.not-sent')}
                <code>
                  <Sent parts={row.parts} differing={differing} />
                </code>
              </td>
              {difference && (
                <td className="turn-wanted">
                  {differs && <strong className="toned">≠&nbsp;</strong>}
                  <Wanted {...line} />
                </td>
              )}
              {anySource && (
                <td>
                  {sources[index]!.slice(0, 4).map((source) => (
                    <SourceLink key={source} source={source} />
                  ))}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
