import { Trash2 } from 'lucide-react';
import { create } from 'zustand';
import { entryOf } from '../../../shared/analysis/conclusion-edit.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import type { TaskConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { useIsDatabase } from '../../core/database.ts';
import { useWords } from '../../core/words.tsx';
import { IconButton } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { StepNamed } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { AuthorOf } from './authorship.tsx';
import { saveEdit } from './edits.ts';
import { SavedText } from './saved-text.tsx';

type NoteWithStep = TaskConclusions['notes'][number];

/** The note being written. It stays on screen while blank, when the workspace does not store it. */
const useOpenNote = create<{ open?: { task: TaskRef; note: NoteWithStep } }>(() => ({}));

/** Opens a blank note on a step of the open task, or on the whole task. */
export function startNote(index: number | null): void {
  const { task, steps } = useOpenTask.getState().view;
  const note = {
    id: crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36),
    eventId: index === null ? null : steps[index]!.id,
    step: index === null ? null : { place: index, name: steps[index]!.name },
    text: '',
    writtenAt: Date.now(),
  };
  // At once, since the field may not be drawn before the replay's next step.
  useOpenTask.setState({ playing: false });
  useOpenNote.setState({ open: { task, note } });
}

function closeNote(id: string): void {
  useOpenNote.setState(({ open }) => ({ open: open?.note.id === id ? undefined : open }));
}

export function NoteDate({ time }: { time: number }) {
  const locale = useWords().text('figure.locale');
  return <time>{new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' })}</time>;
}

/** The task's notes, or those of one step. */
export function Notes({ task, notes, on }: { task: TaskRef; notes: NoteWithStep[]; on?: string }) {
  const words = useWords();
  const isDatabase = useIsDatabase();
  const open = useOpenNote(({ open }) =>
    open && taskKey(open.task) === taskKey(task) ? open.note : undefined,
  );
  const shown = (open && notes.every(({ id }) => id !== open.id) ? [...notes, open] : notes)
    .filter(({ eventId }) => on === undefined || eventId === on)
    .sort((a, b) => a.writtenAt - b.writtenAt);

  return shown.map((note) => (
    <div key={note.id} className="note">
      <div className="row small muted">
        <span className="grow truncate">
          {on === undefined ? <StepNamed {...note} /> : words.text('note.label')}
        </span>
        {!isDatabase && <NoteDate time={note.writtenAt} />}
        <IfEditable>
          <IconButton
            look="quiet"
            icon={Trash2}
            label={words.text('note.delete')}
            onClick={() => {
              closeNote(note.id);
              saveEdit(task, { kind: 'note', note: { ...note, text: '' } }, 'edit.note-deleted');
            }}
          />
        </IfEditable>
      </div>
      <SavedText
        task={task}
        saved={note.text}
        editFor={(text) => ({ kind: 'note', note: { ...note, text } })}
        aria-label={words.text('note.label')}
        placeholder={words.text('note.prompt')}
        autoFocus={note === open}
        onEnter={() => useOpenNote.setState({ open: { task, note: { ...note, text: '' } } })}
        onLeft={() => closeNote(note.id)}
      />
      <AuthorOf entry={entryOf({ kind: 'note', note })} />
    </div>
  ));
}
