import { History } from 'lucide-react';
import { isBlank, type SingleEdit } from '../../../shared/analysis/conclusion-edit.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import type { Author } from '../../../shared/model/imports/database.ts';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import type { Authorship } from '../../../shared/task/view/task-conclusions.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useIsDatabase } from '../../core/database.ts';
import { useWords } from '../../core/words.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { Section } from '../common/section.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { saveEdit, useConclusions } from './edits.ts';

function textOf(words: Words, edit: SingleEdit, { steps }: TaskView): string {
  const parts = (...texts: (string | undefined)[]) =>
    texts.filter((text) => text && !isBlank(text)).join(' · ');
  switch (edit.kind) {
    case 'note':
      return edit.note.text;
    case 'ruling':
      return parts(
        words.text(`rule.${edit.finding.rule}`),
        words.text(`ruling.${edit.ruling!.verdict}`),
        edit.ruling!.reason,
      );
    case 'root-cause': {
      const index = steps.findIndex(({ id }) => id === edit.rootCause!.eventId);
      const place =
        index < 0 ? undefined : words.text('database.cause-at', { number: stepNumber(index) });
      return parts(place, edit.rootCause!.explanation);
    }
    case 'outcome':
      return words.text(edit.correct ? 'conclusion.right' : 'conclusion.wrong');
    case 'proposal':
      return '';
  }
}

function Byline({ author, at }: Author) {
  return (
    <>
      {author} · <time>{formatTime(useWords(), at, 'short')}</time>
    </>
  );
}

function Replaced({ author: by, removed, replaced }: Authorship) {
  const words = useWords();
  const view = useOpenTask((open) => open.view);
  return replaced.map(({ author, at, edit }) => (
    <div key={`${author} ${at}`} className="replaced small" role="status">
      <p className="row">
        <History size={13} aria-hidden />
        <strong className="grow">
          {words.text(removed ? 'database.removed' : 'database.replaced', { author, by })}
        </strong>
        <IfEditable>
          <button
            type="button"
            className="link"
            onClick={() => saveEdit(view.task, edit, 'database.restored')}
          >
            {words.text('database.restore')}
          </button>
        </IfEditable>
      </p>
      <blockquote>{textOf(words, edit, view)}</blockquote>
    </div>
  ));
}

function EntryAuthor({ entry }: { entry: string }) {
  const { conclusions } = useConclusions(useOpenTask(({ view }) => view.task));
  const own = conclusions?.authorship?.find((one) => one.entry === entry && !one.removed);
  if (!own) return null;
  return (
    <div className="authorship">
      <p className="small muted">
        <Byline {...own} />
      </p>
      <Replaced {...own} />
    </div>
  );
}

/** In a team's workspace: who set this entry, and whose words it has taken the place of. */
export function AuthorOf({ entry }: { entry: string }) {
  return useIsDatabase() && <EntryAuthor entry={entry} />;
}

export function RemovedEntries({ authorship = [] }: { authorship?: Authorship[] }) {
  const words = useWords();
  const removed = authorship.filter((one) => one.removed);
  if (removed.length === 0) return null;
  return (
    <Section title={words.text('database.removed-title')}>
      {removed.map((one) => (
        <Replaced key={one.entry} {...one} />
      ))}
    </Section>
  );
}
