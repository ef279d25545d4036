import type { Preview } from '../../../shared/api/commands/mapping.ts';
import { message } from '../../../shared/i18n/message.ts';
import type { QueryState } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Empty } from '../../ui/controls.tsx';
import { GraphPreview } from './graph-preview.tsx';

export function PreviewPane({ preview: { data, error, stale } }: { preview: QueryState<Preview> }) {
  const words = useWords();
  const { tasks = 0, events = 0, eventsWithConfidence: stated = 0, rejected = 0 } = data ?? {};
  const rejection = data?.firstRejection;
  const notes = [
    error ?? [],
    rejection
      ? message('mapping.rejected', {
          rejected,
          line: String(rejection.line),
          reason: rejection.reason,
        })
      : [],
    data?.warnings ?? [],
    data?.view?.warnings.slice(0, 1) ?? [],
  ].flat();
  return (
    <section
      className="mapping-preview"
      aria-label={words.text('mapping.preview')}
      aria-busy={stale}
    >
      <h3 className="eyebrow">
        {words.text(data?.partial ? 'mapping.preview-start' : 'mapping.preview')}
      </h3>
      {data && <p role="status">{words.text('mapping.figures', { tasks, events, stated })}</p>}
      {notes.length > 0 && (
        <ul className="callout stack small" data-tone="medium" tabIndex={0}>
          {notes.map((note, index) => (
            <li key={index}>{words.say(note)}</li>
          ))}
        </ul>
      )}
      {data?.view && <GraphPreview view={data.view} />}
      {data && !data.view && (
        <Empty title={words.text('mapping.nothing')} text={words.text('mapping.nothing-text')} />
      )}
    </section>
  );
}
