import type { OtherRule } from '../../../analysis/finding.ts';
import { LAUNDERING_RULES } from '../../../analysis/laundering/laundering-finding.ts';
import { ruleNamed } from '../../../analysis/rules/index.ts';
import { isCall } from '../../facts/calls.ts';
import { type DifferenceFact, type Fleet, isCounted, type TaskFacts } from '../../facts/facts.ts';
import type { Shape } from '../counts/groups.ts';

export const TABLES = ['tools', 'errors', 'findings', 'differences'] as const;
export type TableName = (typeof TABLES)[number];

export interface ToolKey {
  name: string;
}
export interface ErrorKey {
  pattern: string;
}
export interface FindingKey {
  rule: OtherRule;
  /** The tool that it concerns, or else the name of its step. */
  tool: string;
  /** A field, an argument or a check. */
  about: string | null;
}
export interface DifferenceKey extends Pick<DifferenceFact, 'against' | 'kind' | 'tool'> {
  argument: string | null;
}

/** One thing in a task that a row counts. The ranking and the way back to the tasks both read these. */
export interface Occurrence<Key> {
  /** Of its row. */
  id: string;
  key: Key;
  /** Null for a call that was not made. */
  step: number | null;
}

type Agent = Fleet['agent'];

export function callsIn(shape: Shape, agent: Agent): Occurrence<ToolKey>[] {
  const calls: Occurrence<ToolKey>[] = [];
  shape.forEach((key, step) => {
    if (isCall(key.kind) && isCounted(key, agent)) calls.push({ id: key.name, key, step });
  });
  return calls;
}

export function errorsIn({ shape, errors }: TaskFacts, agent: Agent): Occurrence<ErrorKey>[] {
  return errors
    .filter(({ step }) => isCounted(shape[step]!, agent))
    .map(({ step, pattern }) => ({ id: pattern.toLowerCase(), key: { pattern }, step }));
}

const isLaunderingRule = (rule: string) => (LAUNDERING_RULES as readonly string[]).includes(rule);

export function findingsIn({ shape, findings }: TaskFacts, agent: Agent): Occurrence<FindingKey>[] {
  return findings
    .filter(({ rule, step }) => !isLaunderingRule(rule) && isCounted(shape[step]!, agent))
    .map(({ rule: name, step, source, about = null }) => {
      const rule = name as OtherRule;
      const { tier, blamesSource } = ruleNamed(rule);
      // A claim is made in a message, but is about the call that it speaks of.
      const call = tier === 'claim' || blamesSource ? shape[source ?? -1] : undefined;
      const tool = (call && isCall(call.kind) ? call : shape[step]!).name;
      return { id: `${rule}\n${tool}\n${about ?? ''}`, key: { rule, tool, about }, step };
    });
}

/** A call with several arguments that differ stands in a row for each. */
export function differencesIn(
  { shape, differences = [] }: TaskFacts,
  agent: Agent,
): Occurrence<DifferenceKey>[] {
  return differences
    .filter(({ step }) => step === null || isCounted(shape[step]!, agent))
    .flatMap(({ against, kind, tool, step, paths }) =>
      (kind === 'changed' && paths.length > 0 ? paths : [null]).map((argument) => ({
        id: `${against} ${kind}\n${tool}\n${argument ?? ''}`,
        key: { against, kind, tool, argument },
        step,
      })),
    );
}
