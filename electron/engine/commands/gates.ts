import { applyCheck, quoteBreach } from '../../../shared/analysis/checks/apply-check.ts';
import type { gateCommands, TriedGate } from '../../../shared/api/commands/gates.ts';
import { pickEach } from '../../../shared/fleet/common/fleet-view.ts';
import type { FindingFact } from '../../../shared/fleet/facts/facts.ts';
import { checkName } from '../../../shared/model/settings/check.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { isCheck } from '../../../shared/task/gates/gate.ts';
import { attemptMessages } from '../../../shared/task/gates/sentences.ts';
import { gateChoices } from '../../../shared/task/gates/suggest.ts';
import { groupsOf, countResults } from '../../../shared/task/gates/counts.ts';
import { tryGate } from '../../../shared/task/gates/trial.ts';
import type { Store } from '../store/store.ts';
import type { Handlers } from './context.ts';
import { drillInto, outlinesOf } from './fleet.ts';

function breaks(name: string) {
  return ({ rule, about }: FindingFact) => rule === 'check-failed' && about === name;
}

export async function triedGate(store: Store, task: TaskRef): Promise<TriedGate | null> {
  const tried = await store.annotations.triedGate(task);
  if (!tried) return null;
  const { attempt, triedAt } = tried;
  return { ...attempt, triedAt, sentences: attemptMessages(attempt) };
}

export const gateHandlers: Handlers<keyof typeof gateCommands> = {
  async 'gates.choices'({ task }, { loadTask }) {
    const analysed = await loadTask(task);
    return analysed && gateChoices(analysed);
  },

  async 'gates.try'({ task, gate }, { loadTask }) {
    const analysed = await loadTask(task);
    if (!analysed) return null;
    const trial = tryGate(analysed, gate);
    const [breach] = isCheck(gate) ? applyCheck(analysed.steps, gate).breaches : [];
    if (!breach) return trial;
    const { before, after } = quoteBreach(breach, analysed.steps);
    return { ...trial, quoted: breach.variant === 'unconfirmed' ? before : after };
  },

  'gates.tally': async ({ gate }, context) =>
    countResults(await context.gateProfiles.of(context.store, gate, context), gate),

  async 'gates.tasks'({ gate, group }, context) {
    const profiles = await context.gateProfiles.of(context.store, gate, context);
    return profiles.filter((each) => groupsOf(each, gate).includes(group)).map(({ task }) => task);
  },

  'gates.tried': ({ task }, { store }) => triedGate(store, task),

  async 'gates.save'({ task, attempt }, { store, signal }) {
    await store.annotations.saveTriedGate(task, attempt, signal);
    return null;
  },

  async 'checks.kept'(_input, { store }) {
    const { checks } = await store.annotations.settings();
    const { stale } = await store.analysisState();
    const outlines = checks.length === 0 || stale ? undefined : await outlinesOf(store);
    return checks.map((check) => ({
      check,
      tasks: outlines ? (outlines.whole.breaches.get(checkName(check))?.value ?? 0) : null,
    }));
  },

  'checks.behind': (input, context) =>
    drillInto('checks.behind', input, context, () =>
      pickEach(({ findings }) => findings.find(breaks(input.name))?.step ?? false),
    ),
};
