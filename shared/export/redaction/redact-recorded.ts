import type { Recorded } from '../../task/view/task-conclusions.ts';
import type { Redactor } from './redact-task.ts';

/** Proposals are left out: a model that saw the whole log may have retold any part of it. */
export function redactRecorded(recorded: Recorded, { name, text }: Redactor): Recorded {
  const { correct, rootCause, rulings, notes } = recorded;
  return {
    correct,
    rootCause: rootCause && {
      eventId: name(rootCause.eventId),
      explanation: text(rootCause.explanation),
    },
    rulings: rulings.map((ruling) => ({
      ...ruling,
      eventId: name(ruling.eventId),
      field: name(ruling.field),
      reason: text(ruling.reason),
    })),
    notes: notes.map((note) => ({
      ...note,
      eventId: note.eventId === null ? null : name(note.eventId),
      text: text(note.text),
    })),
    proposals: [],
  };
}
