import type { AnalysedTask } from '../analysis/analyse.ts';
import type { LabelledStep } from '../analysis/steps/labelled-step.ts';
import type { Redactor } from './redaction/redact-task.ts';
import { openingOf, type Snippet, snippetOf } from '../task/search/matches.ts';
import { type Passage, passagesOf } from '../task/search/passages.ts';
import type { Query } from '../task/search/query.ts';
import { bestMatch, searchedIn } from '../task/search/steps.ts';
import { foldText } from '../task/search/terms.ts';
import { filtersMet, isSearched, toolOf } from '../task/search/traits.ts';

/** A person's notes, rulings and root cause. Notes on the whole task are under null. */
export type NotesByStep = Map<string | null, Passage[]>;

/** Where a task matches best. */
export interface Hit {
  /** Null when the match is in the task's id, outcome or own note, or the task is too long to read now. */
  step: { id: string; name: string } | null;
  snippet: Snippet | null;
}

export function passagesAt(step: LabelledStep, notes: readonly Passage[] = []): Passage[] {
  return isSearched(step) ? [...passagesOf(step.event), ...notes] : [...notes];
}

/** The words that match, or else the start of the step. A failed call is known by its result. */
export function snippetAt(step: LabelledStep, notes: Passage[] | undefined, query: Query) {
  const passages = passagesAt(step, notes);
  const asked = toolOf(step) !== undefined && step.event.status === 'ok';
  return snippetOf(passages, query.terms) ?? openingOf(passages, asked);
}

export function hitAt(step: LabelledStep, query: Query, notes?: Passage[]): Hit {
  return { step: { id: step.id, name: step.name }, snippet: snippetAt(step, notes, query) };
}

/** All that can be said of a task without its steps. */
export function hitBesideSteps(id: string, notes: readonly Passage[], query: Query): Hit {
  return { step: null, snippet: snippetOf([...notes, { part: 'id', text: id }], query.terms) };
}

/** The step is chosen by what the log holds, and quoted as `redactor` leaves it. */
export function hitIn(
  id: string,
  task: AnalysedTask,
  notes: NotesByStep,
  query: Query,
  redactor: Redactor,
): Hit {
  const redacted = (passages: Passage[] = []) =>
    passages.map(({ part, text }) => ({ part, text: redactor.text(text) }));
  const stepIds = new Set(task.steps.map((step) => step.id));
  // A note outlives its step.
  const onTask = [...notes].flatMap(([step, texts]) => (step && stepIds.has(step) ? [] : texts));

  const met = filtersMet(task, query);
  const namesTask = foldText(id) === foldText(query.text);
  const best =
    namesTask || query.terms.length === 0
      ? bestMatch([], [], met)
      : bestMatch(
          [
            ...task.steps.map((step) => passagesAt(step, notes.get(step.id))),
            [...onTask, { part: 'id', text: id } as const],
          ].map(searchedIn),
          query.terms,
          met,
        );

  const [found, step] = [task.steps[best ?? -1], redactor.task.steps[best ?? -1]];
  if (!found || !step) return hitBesideSteps(redactor.name(id), redacted(onTask), query);
  return hitAt(step, query, redacted(notes.get(found.id)));
}
