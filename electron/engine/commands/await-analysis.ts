import type { CommandName } from '../../../shared/api/commands/index.ts';
import type { Store } from '../store/store.ts';
import { unlessCancelled } from '../system/errors.ts';

/** The queries that analyse their own task as they read it, or need no analysis. */
const NEED_NO_STORED_ANALYSIS = new Set<string>([
  'conclusions.get',
  'database.status',
  'explain.get',
  'gates.choices',
  'gates.tried',
  'gates.try',
  'imports.rejections',
  'origin.trace',
  'proposals.waiting',
  'search.snippet',
  'search.steps',
  'servers.connect',
  'servers.identify',
  'servers.kind',
  'servers.pulled',
  'settings.get',
  'tasks.format',
  'tasks.held',
  'tasks.open',
  'tasks.step',
  'transcript.all',
  'transcript.prompt',
  'transcript.turns',
] satisfies CommandName[]);

/**
 * With those, the queries that keep the window usable while tasks are analysed again. Most fill the
 * task list, which shows the progress. All others wait.
 */
const ANSWERED_AT_ONCE = new Set<string>([
  'checks.kept',
  'compare.runs',
  'imports.list',
  'redaction.preview',
  'search.absent',
  'search.hits',
  'search.names',
  'search.unindexed',
  'search.workspace',
  'tasks.choices',
  'tasks.facets',
  'tasks.list',
  'tasks.place',
  'tasks.unlisted',
] satisfies CommandName[]);

export const waitsForLiveBatches = (name: CommandName) => !NEED_NO_STORED_ANALYSIS.has(name);

export const waitsForAnalysis = (name: CommandName) =>
  waitsForLiveBatches(name) && !ANSWERED_AT_ONCE.has(name);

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
    }, signal);
    if (!done) await unlessCancelled(settled(), signal);
    else if ((await store.analysisState()).version === done.version) return done.answer;
  }
}
