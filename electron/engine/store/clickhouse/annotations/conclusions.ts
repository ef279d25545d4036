import { isDeepStrictEqual } from 'node:util';
import {
  type Edit,
  entryOf,
  isRemoval,
  removalOf,
  type SingleEdit,
  singleEdits,
} from '../../../../../shared/analysis/conclusion-edit.ts';
import { type Conclusions, findingKeyText } from '../../../../../shared/analysis/conclusions.ts';
import { listAt } from '../../../../../shared/base/maps.ts';
import type { NotesByStep } from '../../../../../shared/export/search-hit.ts';
import type { Authorship, Recorded } from '../../../../../shared/task/view/task-conclusions.ts';
import type { State } from '../database/database.ts';
import { fixed, sql } from '../server/sql.ts';
import { type Entry, readEntries, writeEntries } from './entries.ts';

/** Its value is the edit that sets it. */
type Concluded = Entry<SingleEdit>;

const ofKinds = (...kinds: SingleEdit['kind'][]) =>
  fixed(`splitByChar(' ', entry)[1] IN ('${kinds.join("', '")}')`);
const EVERY_KIND = ofKinds('note', 'ruling', 'root-cause', 'outcome', 'proposal');

export function entriesOfTask(state: State, taskId: string): Promise<Concluded[]> {
  return state.cached('annotations', `entries ${taskId}`, (own) =>
    readEntries(own, sql`task_id = ${taskId} AND ${EVERY_KIND}`),
  );
}

/** By task. One whose entries of those kinds have all been removed is still there. */
export function recordedOfAll(
  state: State,
  ...kinds: SingleEdit['kind'][]
): Promise<Map<string, Recorded>> {
  return state.cached('annotations', `recorded ${kinds.join()}`, async (own) => {
    const byTask = Map.groupBy(
      await readEntries<SingleEdit>(own, ofKinds(...kinds)),
      ({ taskId }) => taskId,
    );
    return new Map([...byTask].map(([id, entries]) => [id, recordedIn(entries)]));
  });
}

const byText = (a: string, b: string) => Number(a > b) - Number(a < b);
const oldestFirst = (a: { writtenAt: number; id: string }, b: typeof a) =>
  a.writtenAt - b.writtenAt || byText(a.id, b.id);

export function recordedIn(entries: readonly Concluded[]): Recorded {
  const recorded: Recorded = { rulings: [], rootCause: null, notes: [], proposals: [] };
  for (const edit of entries.map(({ versions }) => versions[0].value)) {
    if (isRemoval(edit)) continue;
    if (edit.kind === 'note') recorded.notes.push(edit.note);
    if (edit.kind === 'ruling') recorded.rulings.push({ ...edit.finding, ...edit.ruling! });
    if (edit.kind === 'root-cause') recorded.rootCause = { explanation: '', ...edit.rootCause! };
    if (edit.kind === 'outcome') recorded.correct = edit.correct!;
    if (edit.kind === 'proposal') recorded.proposals.push({ id: edit.id, ...edit.proposal! });
  }
  recorded.rulings.sort((a, b) => byText(findingKeyText(a), findingKeyText(b)));
  recorded.notes.sort(oldestFirst);
  recorded.proposals.sort(oldestFirst);
  return recorded;
}

export const conclusionsIn = ({ rulings, correct }: Recorded): Conclusions => ({
  rulings,
  correct,
});

export function passagesIn({ rootCause, rulings, notes }: Recorded): NotesByStep {
  const passages: NotesByStep = new Map();
  if (rootCause)
    listAt(passages, rootCause.eventId).push({ part: 'cause', text: rootCause.explanation });
  for (const { eventId, reason } of rulings)
    listAt(passages, eventId).push({ part: 'ruling', text: reason });
  for (const { eventId, text } of notes) listAt(passages, eventId).push({ part: 'note', text });
  return passages;
}

/** A model's proposals are there to be accepted or discarded, so nothing is said of them. */
export function authorshipIn(entries: readonly Concluded[]): Authorship[] {
  return entries.flatMap(({ name, versions: [{ author, at, value }, ...earlier] }) => {
    if (value.kind === 'proposal') return [];
    const replaced = earlier
      .filter((other) => !isRemoval(other.value) && !isDeepStrictEqual(other.value, value))
      .map((other) => ({ author: other.author, at: other.at, edit: other.value }));
    const removed = isRemoval(value);
    return removed && replaced.length === 0 ? [] : { entry: name, author, at, removed, replaced };
  });
}

function withExplanation(edit: SingleEdit, before: SingleEdit): SingleEdit {
  if (edit.kind !== 'root-cause' || !edit.rootCause || before.kind !== 'root-cause') return edit;
  const explanation = edit.rootCause.explanation ?? before.rootCause?.explanation ?? '';
  return { ...edit, rootCause: { ...edit.rootCause, explanation } };
}

/** Gives the edit that takes it back. */
export async function applyEdit(state: State, taskId: string, edit: Edit): Promise<Edit> {
  const entries = await entriesOfTask(state, taskId);
  const values = new Map<string, SingleEdit>();
  const undone = singleEdits(edit).map((one) => {
    const name = entryOf(one);
    const standing = entries.find((entry) => entry.name === name)?.versions[0].value;
    const before = values.get(name) ?? standing ?? removalOf(one);
    values.set(name, withExplanation(one, before));
    return before;
  });
  await writeEntries(state, taskId, values, entries);
  return edit.kind === 'several' ? { ...edit, edits: undone.reverse() } : undone[0]!;
}
