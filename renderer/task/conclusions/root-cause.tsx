import { Crosshair, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RootCause } from '../../../shared/analysis/conclusion-edit.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { useWords } from '../../core/words.tsx';
import { IconButton } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { AuthorOf } from './authorship.tsx';
import { saveEdit } from './edits.ts';
import { SavedText } from './saved-text.tsx';

/** Null clears it. Its explanation moves with it. */
export function markRootCause(task: TaskRef, eventId: string | null): void {
  const rootCause = eventId === null ? null : { eventId };
  const said = rootCause ? 'edit.cause-marked' : 'edit.cause-cleared';
  saveEdit(task, { kind: 'root-cause', rootCause }, said);
}

export function RootCauseCard({
  task,
  cause: { eventId, explanation },
  children,
}: {
  task: TaskRef;
  cause: RootCause;
  children: ReactNode;
}) {
  const words = useWords();
  return (
    <div className="note root-cause">
      <div className="row">
        <Crosshair size={14} aria-hidden />
        <strong className="grow">{children}</strong>
        <IfEditable>
          <IconButton
            look="quiet"
            icon={X}
            label={words.text('cause.clear')}
            onClick={() => markRootCause(task, null)}
          />
        </IfEditable>
      </div>
      <SavedText
        key={eventId}
        task={task}
        saved={explanation}
        editFor={(text) => ({ kind: 'root-cause', rootCause: { eventId, explanation: text } })}
        aria-label={words.text('cause.explanation')}
        placeholder={words.text('cause.prompt')}
      />
      <AuthorOf entry="root-cause" />
    </div>
  );
}
