import { isLookUp } from '../model/events/event.ts';
import { ancestorsOf } from './graph/reach.ts';
import type { AnalysedTask } from './analyse.ts';
import { canBeOpen } from './laundering/doubts.ts';
import { type Finding, isLaundering } from './finding.ts';
import { levelOf } from './steps/levels.ts';

export type Light = 'do-not-rely' | 'check' | 'cannot-tell' | 'well-supported';

interface Failure {
  cause: 'failed' | 'empty';
  step: number;
}

export type LightCause =
  | {
      cause:
        | 'flagged'
        | 'tainted'
        | 'low'
        | 'medium'
        | 'caveats'
        | 'loose'
        | 'unstated'
        | 'no-evidence'
        | 'supported';
      step: number;
    }
  | Failure
  | { cause: 'finding'; step: number; finding: Finding };

export interface TrafficLight {
  light: Light;
  /** Everything that puts the step in that row, each with the step that it comes from. */
  causes: LightCause[];
}

/** The last call of each look-up upstream, where it came up empty and the step is not a retry that worked. */
export function lastingFailures({ steps }: AnalysedTask, step: number): Failure[] {
  const upstream = ancestorsOf(steps, step);
  const failures = new Map<string, Failure>();
  steps.forEach(({ kind, name, cameUpEmpty, event }, index) => {
    if (!isLookUp(kind) || !(upstream[index] || (index === step && !cameUpEmpty))) return;
    failures.delete(name);
    if (cameUpEmpty)
      failures.set(name, { cause: event.status === 'ok' ? 'empty' : 'failed', step: index });
  });
  return [...failures.values()];
}

function knowsMoreThanRequest({ evidence }: AnalysedTask, step: number, upstream: Uint8Array) {
  return evidence.offers.some(
    (offers, index) =>
      (upstream[index] || index === step) &&
      offers.some(({ item, brought }) => brought && item.from !== 'request'),
  );
}

/** The first row that fits. Dismissed findings, and their taint, do not count. */
export function trafficLight(task: AnalysedTask, step: number): TrafficLight {
  const { steps, judgements, findings, knowledge, settings } = task;
  const { finding, taintedBy, supported, source, caveatSource } = judgements[step]!;
  const level = levelOf(supported, settings);
  const limiting = supported === steps[step]!.event.confidence ? step : (source ?? step);
  const upstream = ancestorsOf(steps, step);
  const causesOf = (found: Finding[]) =>
    found.map((one): LightCause => ({ cause: 'finding', step: one.step, finding: one }));

  const grave: LightCause[] = [];
  if (finding) grave.push({ cause: 'flagged', step });
  if (taintedBy !== null) grave.push({ cause: 'tainted', step: taintedBy });
  if (level === 'low') grave.push({ cause: 'low', step: limiting });
  grave.push(
    ...causesOf(findings.filter((one) => one.step === step && one.rule === 'gate-skipped')),
  );
  if (grave.length > 0) return { light: 'do-not-rely', causes: grave };

  const doubtful = causesOf(
    findings.filter((one) => !isLaundering(one) && (one.step === step || upstream[one.step])),
  );
  const withCaveats = steps[step]!.event.caveats ? step : caveatSource;
  if (withCaveats !== null) doubtful.unshift({ cause: 'caveats', step: withCaveats });
  if (level === 'medium') doubtful.unshift({ cause: 'medium', step: limiting });
  const loose = steps.findLastIndex((earlier, index) => {
    const underHigh = ['low', 'medium'].includes(levelOf(earlier.event.confidence, settings));
    return (
      upstream[index] === 1 &&
      underHigh &&
      canBeOpen(earlier) &&
      knowledge.answersLoosely(index, step)
    );
  });
  if (loose >= 0) doubtful.push({ cause: 'loose', step: loose });
  const causes = doubtful.concat(lastingFailures(task, step));
  if (causes.length > 0) return { light: 'check', causes };

  if (supported === null) return { light: 'cannot-tell', causes: [{ cause: 'unstated', step }] };
  if (!knowsMoreThanRequest(task, step, upstream))
    return { light: 'cannot-tell', causes: [{ cause: 'no-evidence', step }] };
  return { light: 'well-supported', causes: [{ cause: 'supported', step: limiting }] };
}
