import { callsOf } from '../../analysis/checks/calls.ts';
import { stepsByField } from '../../analysis/steps/fields.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { scoresOf } from '../../analysis/steps/outcome.ts';
import { leavesOf } from '../../base/json.ts';
import type { Glossary, Settings } from '../../model/settings/settings.ts';
import { expectedTools } from '../../task/differences/calls.ts';
import { readCallName } from '../../task/explain/call-name.ts';
import { mapGlossary, type TermKind, Terms } from '../../task/explain/glossary.ts';
import { rewriteEvent } from './event-texts.ts';

function stepNames(steps: readonly LabelledStep[]): Set<string> {
  return new Set([...steps.map(({ name }) => name), ...expectedTools(steps)]);
}

/** The entries for what these steps name or hold. */
export function glossaryOfTask(glossary: Glossary, steps: readonly LabelledStep[]): Glossary {
  if (Object.values(glossary).every((entries) => Object.keys(entries).length === 0))
    return glossary;
  const terms = new Terms(glossary);
  const used = { steps: new Set(), fields: new Set(), values: new Set() };
  function use(kind: TermKind, written: string | undefined): void {
    if (written !== undefined) used[kind].add(terms.termFor(kind, written));
  }

  for (const name of stepNames(steps)) {
    use('steps', name);
    // Explain reads “cancel_order” as a sentence, with the glossary's word for “order”.
    const { thing, part } = readCallName(name) ?? {};
    for (const noun of [thing, part]) use('fields', noun);
  }
  for (const { event, subjects } of steps) {
    for (const subject of subjects) use('fields', subject);
    rewriteEvent(event, {
      name(name) {
        use('fields', name);
        return name;
      },
      under(_key, nested) {
        for (const { path, value } of leavesOf(nested)) {
          use('values', String(value));
          for (const key of path) if (typeof key === 'string') use('fields', key);
        }
        return nested;
      },
    });
  }
  return mapGlossary(glossary, (entries, kind) => entries.filter(([term]) => used[kind].has(term)));
}

/** The settings that bear on one task. The rest may name other cases, so they do not leave with it. */
export function settingsOfTask(settings: Settings, steps: readonly LabelledStep[]): Settings {
  const [names, fields] = [stepNames(steps), stepsByField(steps)];
  const { outcome } = settings;
  return {
    ...settings,
    steps: Object.fromEntries(Object.entries(settings.steps).filter(([name]) => names.has(name))),
    watch: settings.watch.filter((field) => fields.has(field)),
    unwatch: settings.unwatch.filter((field) => fields.has(field)),
    checks: settings.checks.filter(({ tool }) => callsOf(steps, tool).length > 0),
    outcome: outcome && scoresOf(steps).has(outcome.score) ? outcome : null,
    glossary: glossaryOfTask(settings.glossary, steps),
  };
}
