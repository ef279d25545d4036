import type { CommandName } from '../../../shared/api/commands/index.ts';
import type { Store } from '../store/store.ts';
import { unlessCancelled } from '../system/errors.ts';

/**
 * The queries that keep the window usable while tasks are analysed again. Each either analyses its
 * own task as it reads it, or fills the task list, which shows the progress. All others wait.
 */
const ANSWERED_AT_ONCE = new Set<string>([
  'checks.kept',
  'compare.runs',
  'conclusions.get',
  'explain.get',
  'gates.choices',
  'gates.tried',
  'gates.try',
  'imports.list',
  'imports.rejections',
  'origin.trace',
  'redaction.preview',
  'search.absent',
  'search.hits',
  'search.names',
  'search.snippet',
  'search.steps',
  'search.unindexed',
  'search.workspace',
  'settings.get',
  'tasks.choices',
  'tasks.facets',
  'tasks.format',
  'tasks.held',
  'tasks.list',
  'tasks.open',
  'tasks.place',
  'tasks.step',
  'tasks.unlisted',
  'transcript.all',
  'transcript.prompt',
  'transcript.turns',
] satisfies CommandName[]);

export const waitsForAnalysis = (name: CommandName) => !ANSWERED_AT_ONCE.has(name);

/** Runs `read` on a state in which no task is stale, and again if the settings change under it. */
export async function readAnalysed<Result>(
  store: Store,
  read: (store: Store) => Promise<Result>,
  settled: () => Promise<void>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    const done = await store.snapshot(async (snapshot) => {
      const { stale, version } = await snapshot.analysisState();
      return stale ? null : { version, answer: await read(snapshot) };
    });
    if (!done) await unlessCancelled(settled(), signal);
    else if ((await store.analysisState()).version === done.version) return done.answer;
  }
}
