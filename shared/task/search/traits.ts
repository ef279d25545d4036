import type { AnalysedTask } from '../../analysis/analyse.ts';
import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import type { Step } from '../../analysis/graph/step.ts';
import { remembering } from '../../base/remember.ts';
import type { Query, Traits } from './query.ts';
import { foldText } from './terms.ts';

/** A transcript's calls of `think` and `final_answer` have other kinds, but this id. */
const CALL_ID = /:call-\d+$/;

/** Placeholders and joins hold nothing of the log's. */
export function isSearched({ role }: Step): boolean {
  return role !== 'placeholder' && role !== 'join';
}

const isCall = (kind: Kind) => isLookUp(kind) || kind === 'action';

export function toolOf({ kind, event }: LabelledStep): string | undefined {
  return isCall(kind) || isCall(event.kind) || CALL_ID.test(event.id) ? event.name : undefined;
}

const foldName = remembering((name) => foldText(name.trim()));

export function traitsOf(step: LabelledStep): Traits {
  const [tool, { agent, status }] = [toolOf(step), step.event];
  return { tool: tool && foldName(tool), agent: agent && foldName(agent), status };
}

function hasTraits(step: LabelledStep, wanted: readonly Traits[]): boolean {
  if (wanted.length === 0 || !isSearched(step)) return false;
  const own = traitsOf(step);
  return wanted.some((traits) =>
    Object.entries(traits).every(([name, value]) => own[name as keyof Traits] === value),
  );
}

/** By step: one for having traits that the query names, and one for a finding that it names. */
export function filtersMet({ steps, findings }: AnalysedTask, query: Query): number[] {
  const rules = query.rules.flat();
  const flagged = new Set(
    findings.filter(({ rule }) => rules.includes(rule)).map(({ step }) => step),
  );
  return steps.map(
    (step, index) => Number(hasTraits(step, query.steps)) + Number(flagged.has(index)),
  );
}
