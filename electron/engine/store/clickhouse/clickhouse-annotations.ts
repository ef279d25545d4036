import { altersAnalysis, altersView } from '../../../../shared/analysis/conclusion-edit.ts';
import type { TaskWithProposals } from '../../../../shared/model/proposal.ts';
import type { TaskRef } from '../../../../shared/model/task-ref.ts';
import { attemptSchema } from '../../../../shared/task/gates/gate.ts';
import type { AnnotationStore } from '../annotation-store.ts';
import { analyseTraces, byId } from './analysis/analyse-traces.ts';
import { storedById } from './analysis/stored-traces.ts';
import {
  applyEdit,
  authorshipIn,
  entriesOfTask,
  passagesIn,
  recordedIn,
  recordedOfAll,
} from './annotations/conclusions.ts';
import { readEntries, writeEntries, writerOf } from './annotations/entries.ts';
import { mergeSettings, readSettings, WHOLE_WORKSPACE } from './annotations/settings.ts';
import { type Connection, notOffered, reading } from './connection.ts';
import type { State } from './database/database.ts';
import { ANALYSIS } from './database/description.ts';
import { sql } from './server/sql.ts';
import { refOf } from './tasks/list-tasks.ts';

const canExist = ({ namespace, id }: TaskRef) => namespace === '' && id !== WHOLE_WORKSPACE;

const entriesOf = async (state: State, task: TaskRef) =>
  canExist(task) ? entriesOfTask(state, task.id) : [];
const recordedOf = async (state: State, task: TaskRef) => recordedIn(await entriesOf(state, task));

async function withProposals(state: State): Promise<TaskWithProposals[]> {
  const waiting = [...(await recordedOfAll(state, 'proposal'))].filter(
    ([, { proposals }]) => proposals.length > 0,
  );
  if (waiting.length === 0) return [];
  const stored = await storedById(
    state,
    waiting.map(([id]) => id),
  );
  const listed = new Set(stored.filter(({ isListed }) => isListed).map(({ id }) => id));
  return waiting
    .filter(([id]) => listed.has(id))
    .sort(([, a], [, b]) => b.proposals.at(-1)!.writtenAt - a.proposals.at(-1)!.writtenAt)
    .map(([id, { proposals }]) => ({
      task: refOf(id),
      count: proposals.length,
      hasRootCause: proposals.some(({ kind }) => kind === 'root-cause'),
    }));
}

/** A gate that is only being tried is each person's own. */
const gateEntry = (state: State) => `gate ${writerOf(state)}`;
const readGate = (state: State, { id }: TaskRef) =>
  readEntries(state, sql`task_id = ${id} AND entry = ${gateEntry(state)}`);

export function clickhouseAnnotations(connection: Connection): AnnotationStore {
  const { emit, wake } = connection;
  return {
    settings: reading(connection, readSettings),

    saveSettings: reading(connection, async (state, settings, _signal, base) => {
      if (!(await mergeSettings(state, settings, base))) return;
      emit({ topic: 'settings' });
      emit({ topic: 'tasks' });
      wake();
    }),

    conclusions: reading(connection, recordedOf),
    authorship: reading(connection, async (state, task) =>
      authorshipIn(await entriesOf(state, task)),
    ),
    rootCause: reading(
      connection,
      async (state, task) => (await recordedOf(state, task)).rootCause,
    ),
    passages: reading(connection, async (state, task) => passagesIn(await recordedOf(state, task))),
    withProposals: reading(connection, withProposals),

    edit: reading(connection, async (state, task, edit) => {
      if (!canExist(task)) notOffered();
      const undo = await applyEdit(state, task.id, edit);
      if (altersAnalysis(edit) && state.description.analysis === ANALYSIS) {
        // The edit is stored. If this fails the task is stale, and is analysed when a figure needs it.
        await state.database
          .state()
          .then((after) => analyseTraces(after, byId([task.id]), { removes: false }))
          .catch(() => {});
        wake();
      }
      emit(
        altersView(edit, undo) ? { topic: 'tasks', tasks: [task] } : { topic: 'conclusions', task },
      );
      return undo;
    }),

    triedGate: reading(connection, async (state, task) => {
      const tried = (await readGate(state, task))[0]?.versions[0];
      return tried?.value ? { attempt: attemptSchema.parse(tried.value), triedAt: tried.at } : null;
    }),
    saveTriedGate: reading(connection, async (state, task, attempt) =>
      writeEntries(
        state,
        task.id,
        new Map([[gateEntry(state), attempt]]),
        await readGate(state, task),
      ),
    ),

    mappings: async () => [],
    updateMappings: notOffered,
  };
}
