import type { AnalysedTask } from '../../../../../shared/analysis/analyse.ts';
import { versionOf } from '../../../../../shared/analysis/steps/test-item.ts';
import { SHARED_NAMESPACE } from '../../../../../shared/model/task-ref.ts';
import { shapeOf } from '../../../../../shared/task/compare/likeness.ts';
import { comparableRun } from '../../../../../shared/task/differences/comparison.ts';
import { outlineForGates } from '../../../../../shared/task/gates/outline.ts';
import { foldText } from '../../../../../shared/task/search/terms.ts';
import { MOST_AGENTS, summariseTask } from '../../../../../shared/task/view/summarise.ts';
import { factsRow, parseShape } from '../../derived/facts.ts';
import { hashOf } from '../../derived/hash.ts';
import { naturalKey } from '../../derived/natural-key.ts';
import { scoreRows } from '../../derived/scores.ts';
import { searchTokens } from '../../derived/search-tokens.ts';
import { callsText } from '../../derived/stored-calls.ts';
import { valuesOf } from '../../derived/task-values.ts';
import { ownCell, keyOf } from '../database/cells.ts';

const NOT_ONE_SPACE = /[^\w\u0080-\uffff]{2,}|[^\w \u0080-\uffff]/g;

/** With one space before and after each token, so that a phrase is found as plain text. */
const spaced = (tokens: string) => ` ${tokens} `.replace(NOT_ONE_SPACE, ' ');

export const outcomeOf = (correct: boolean | null) =>
  correct === null ? 'unknown' : correct ? 'right' : 'wrong';

/** The columns of `tasks` that follow from the analysis. */
export function derivedColumns(id: string, analysed: AnalysedTask) {
  const summary = summariseTask(analysed);
  const fleet = factsRow(analysed, { namespace: SHARED_NAMESPACE, id });
  const [values, scores, run] = [valuesOf(analysed), scoreRows(analysed), comparableRun(analysed)];
  const calls = run ? callsText(analysed, run.calls) : null;
  const { tokens, prompts } = searchTokens(id, analysed.events);
  const runShape = shapeOf(analysed);
  // A summary names only the first agents.
  const laterAgents =
    summary.agents.length < MOST_AGENTS
      ? []
      : parseShape(fleet.shape).flatMap(({ agent }) => agent ?? []);
  return {
    ...fleet,
    cell: ownCell(id, fleet.item, fleet.start),
    key: keyOf(id, fleet.start),
    digest: hashOf(fleet.facts + fleet.shape + calls),
    folded_id: foldText(id),
    natural_id: naturalKey(id),
    agent_version: versionOf(analysed.events),
    verdict: summary.verdict,
    outcome: outcomeOf(summary.correct),
    severity: summary.severity,
    events: summary.events,
    low_steps: summary.lowSteps,
    warnings: summary.warnings,
    dismissed: summary.dismissed,
    rules: summary.rules,
    agents: [...new Set([...summary.agents, ...laterAgents])],
    summary: JSON.stringify(summary),
    tools: values.tools,
    field_names: values.fieldNames,
    confidences: values.confidences,
    step_traits: values.stepTraits,
    field_values: values.fieldValues,
    score_names: scores.map(([name]) => name),
    score_values: scores.map(([, value]) => value),
    tokens: spaced(tokens),
    prompts: spaced(prompts),
    item_id: runShape.itemId,
    run_shape: JSON.stringify(runShape),
    gate_outline: JSON.stringify(outlineForGates(analysed)),
    compared: Number(run !== undefined),
    run_item: run?.item ?? null,
    calls,
  };
}
