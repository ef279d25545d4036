import { memo, type ReactNode } from 'react';
import type { Block, Cell } from '../../../shared/task/transcript/result-view.ts';
import { useWords } from '../../core/words.tsx';
import { valueMarker } from './linked-text.tsx';

type Marker = (text: string) => ReactNode;

/** A number is used by value, so it may be written otherwise here; then its whole cell is marked. */
function cellContent({ text, used }: Cell, mark: Marker | undefined): ReactNode {
  if (!used || !mark) return text;
  const pieces = mark(text);
  return (Array.isArray(pieces) && pieces.length > 1) || text.length > 32 ? (
    pieces
  ) : (
    <mark>{text}</mark>
  );
}

function Table({ table, mark }: { table: Extract<Block, { type: 'table' }>; mark?: Marker }) {
  const words = useWords();
  const { path, columns, rows, items } = table;
  return (
    <div
      className="turn-scroll"
      tabIndex={0}
      role="group"
      aria-label={path || words.text('turn.result')}
    >
      <table className="turn-table">
        <thead>
          <tr>
            <th>{path || words.text('turn.result')}</th>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ item, cells }, row) => (
            <tr key={row}>
              <td className="muted">{words.text('turn.item', { item, items })}</td>
              {cells.map((cell, column) => (
                <td key={column} data-long={cell.text.length > 48 || undefined}>
                  {cellContent(cell, mark)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const ResultBlocks = memo(function ResultBlocks({
  blocks,
  marks,
}: {
  blocks: Block[];
  /** Without them, nothing is marked as used. */
  marks: string[] | undefined;
}) {
  const words = useWords();
  const mark = marks && valueMarker([], marks);
  return blocks.map((block, index) => {
    if (block.type === 'table') return <Table key={index} table={block} mark={mark} />;
    if (block.type === 'text')
      return block.text === '' ? (
        <p key={index} className="small muted">
          {words.text('inspector.empty-text')}
        </p>
      ) : (
        <pre key={index} className="turn-text">
          {mark?.(block.text) ?? block.text}
        </pre>
      );
    return (
      <dl key={index} className="turn-fields">
        {block.fields.map((field, row) => (
          <div key={row}>
            <dt className="muted">{field.name}</dt>
            <dd>{cellContent(field, mark)}</dd>
          </div>
        ))}
      </dl>
    );
  });
});
