import { applyCheck, quoteBreach } from '../../../shared/analysis/checks/apply-check.ts';
import { checkName } from '../../../shared/model/settings/check.ts';
import type { gateCommands } from '../../../shared/api/commands/gates.ts';
import type { FindingFact } from '../../../shared/fleet/facts/facts.ts';
import { attemptSchema, isCheck } from '../../../shared/task/gates/gate.ts';
import { attemptMessages } from '../../../shared/task/gates/sentences.ts';
import { gateChoices } from '../../../shared/task/gates/suggest.ts';
import { groupsOf, tallyOf } from '../../../shared/task/gates/tally.ts';
import { tryGate } from '../../../shared/task/gates/trial.ts';
import type { Handlers } from './context.ts';
import { hasStaleTasks } from './await-analysis.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { pickTasks } from './fleet.ts';
import { profileWorkspace } from './gate-profiles.ts';

function breaks(name: string) {
  return ({ rule, about }: FindingFact) => rule === 'check-failed' && about === name;
}

export const gateHandlers: Handlers<keyof typeof gateCommands> = {
  'gates.choices'({ task }, { loadTask }) {
    const analysed = loadTask(task);
    return analysed && gateChoices(analysed);
  },

  'gates.try'({ task, gate }, { loadTask }) {
    const analysed = loadTask(task);
    if (!analysed) return null;
    const trial = tryGate(analysed, gate);
    const [breach] = isCheck(gate) ? applyCheck(analysed.steps, gate).breaches : [];
    if (!breach) return trial;
    const { before, after } = quoteBreach(breach, analysed.steps);
    return { ...trial, quoted: breach.variant === 'unconfirmed' ? before : after };
  },

  'gates.tally': async ({ gate }, context) => tallyOf(await profileWorkspace(context, gate), gate),

  async 'gates.tasks'({ gate, group }, context) {
    const profiles = await profileWorkspace(context, gate);
    return profiles.filter((each) => groupsOf(each, gate).includes(group)).map(({ task }) => task);
  },

  'gates.tried'({ task }, { workspace }) {
    const row = workspace
      .sql<{ attempt: string; triedAt: number }>(
        'SELECT attempt, tried_at AS triedAt FROM tried_gates WHERE namespace = :namespace AND task_id = :id',
      )
      .get(task);
    if (!row) return null;
    const attempt = attemptSchema.parse(JSON.parse(row.attempt));
    return { ...attempt, triedAt: row.triedAt, sentences: attemptMessages(attempt) };
  },

  async 'gates.save'({ task, attempt }, { workspace, writer, signal }) {
    // `write` would raise the revision, and each move of a threshold would then recheck every task.
    await writer.batch(() => {
      if (attempt)
        workspace
          .sql('INSERT OR REPLACE INTO tried_gates VALUES (?, ?, ?, ?)')
          .run(task.namespace, task.id, JSON.stringify(attempt), Date.now());
      else
        workspace
          .sql('DELETE FROM tried_gates WHERE namespace = :namespace AND task_id = :id')
          .run(task);
    }, signal);
    return null;
  },

  'checks.kept'(_input, context) {
    const { checks } = context.settings();
    const unsettled = hasStaleTasks(context.workspace);
    const fleet = checks.length === 0 || unsettled ? undefined : loadFleet(context, {});
    return checks.map((check) => {
      const isBreach = breaks(checkName(check));
      const tasks = fleet?.tasks.filter(({ findings }) => findings.some(isBreach));
      return { check, tasks: tasks?.length ?? null };
    });
  },

  'checks.behind': ({ filter, only, name }, context) =>
    pickTasks(
      context,
      loadFleet(context, filter),
      only,
      ({ findings }) => findings.find(breaks(name))?.step ?? false,
    ),
};
