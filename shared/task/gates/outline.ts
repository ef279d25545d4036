import type { AnalysedTask } from '../../analysis/analyse.ts';
import { stepsByField, watchedFields } from '../../analysis/steps/fields.ts';
import { RISK_TIERS } from '../../model/events/event.ts';
import { BROKEN, type CallOutline, checkOutline, KEPT, outlineCalls } from './call-outline.ts';
import { type Profile, reviewTimes } from './counts.ts';
import { type Figure, FIGURES, type Gate, isCheck } from './gate.ts';
import { canBeGated, CLEAR, figureAt, readFields, reviewedSteps, TRIGGERED } from './readings.ts';
import { lastPreventable, type Lowest, lowestReadings } from './trial.ts';

const MOST_FIELDS = 50;
/** In place of a tier: the step has one, but is already reviewed. */
const REVIEWED = -1;

/** By entry. Those at the end that are null are left out. */
type Column = (number | null)[];

/** Steps where a gate could stand. Those of one name share an entry, or two if some come too late. */
type StepOutline = [
  names: string[],
  /** How many of the entries come while a stop can still prevent something. */
  inTime: number,
  /** A digit for each entry: what a gate on its name reads. */
  readings: string,
  /** The riskiest among those that are not reviewed. */
  tiers: Column,
  stated: Column,
  margin: Column,
  /** Absent where it is the same as the stated. */
  supported?: Column,
];

/** A null name stands for any watched field. Without readings, only the task itself can tell. */
type FieldOutline = [name: string | null, inTime?: number | null, late?: number | null];

/** What gates read of a task. One is stored for every task, so its parts go by position. */
export type GateOutline = [
  correct: boolean | null,
  reviewSeconds: number[],
  steps: StepOutline,
  fields: FieldOutline[],
  calls: CallOutline,
];

export function outlineForGates(task: AnalysedTask): GateOutline {
  const { correct, steps } = task;
  return [
    correct,
    reviewTimes(steps),
    outlineSteps(task),
    outlineFields(task),
    outlineCalls(steps),
  ];
}

function outlineSteps(task: AnalysedTask): StepOutline {
  const { steps } = task;
  const [last, reviewed] = [lastPreventable(steps), reviewedSteps(steps)];
  const [names, readings, tiers]: [string[], number[], Column] = [[], [], []];
  const figures: Record<Figure, Column> = { stated: [], supported: [], margin: [] };
  const entries = new Map<string, number>();
  let inTime = 0;
  function keep(column: Column, entry: number, value: number, choose: typeof Math.min): void {
    while (column.length < entry) column.push(null);
    column[entry] = choose(column[entry] ?? value, value);
  }

  steps.forEach((at, step) => {
    if (!canBeGated(at)) return;
    const entry = entries.get(at.name) ?? names.push(at.name) - 1;
    entries.set(at.name, entry);
    keep(readings, entry, reviewed[step] ? CLEAR : TRIGGERED, Math.min);
    if (at.riskTier)
      keep(tiers, entry, reviewed[step] ? REVIEWED : RISK_TIERS.indexOf(at.riskTier), Math.max);
    for (const figure of FIGURES) {
      const value = figureAt(task, step, figure);
      if (value !== undefined) keep(figures[figure], entry, value, Math.min);
    }
    if (step !== last) return;
    inTime = names.length;
    entries.clear();
  });

  const { stated, supported, margin } = figures;
  const outline: StepOutline = [names, inTime, readings.join(''), tiers, stated, margin];
  if (supported.length !== stated.length || supported.some((value, at) => value !== stated[at]))
    outline[6] = supported;
  return outline;
}

/** The analysis has the findings of watched fields, so they need not be made afresh. */
function outlineFields(task: AnalysedTask): FieldOutline[] {
  const { steps, settings } = task;
  const names = [...stepsByField(steps).keys()];
  if (names.length === 0) return [];
  const watched = watchedFields(steps, settings);
  const findings = [...task.findings, ...task.dismissed].flatMap((finding) =>
    finding.rule === 'field-changed' || finding.rule === 'field-dropped' ? finding : [],
  );
  function outline(name: string | null, fields: string[]): FieldOutline {
    const own = findings.filter(({ field }) => name === null || field === name);
    const { inTime, late } = lowestReadings(
      task,
      { type: 'field' },
      readFields(steps, fields, own),
    );
    return [name, inTime, late];
  }
  return [
    outline(null, [...watched]),
    ...names.map((name, index): FieldOutline =>
      index < MOST_FIELDS && watched.has(name) ? outline(name, [name]) : [name],
    ),
  ];
}

/** What `profileOf` gives for the task. Undefined if the gate reads more of it than its outline has. */
export function profileFromOutline(outline: GateOutline, gate: Gate): Profile | undefined {
  const [correct, reviewSeconds] = outline;
  const lowest = lowestIn(outline, gate);
  return lowest && { inTime: lowest.inTime, late: lowest.late, correct, reviewSeconds };
}

function lowestIn([, , steps, fields, calls]: GateOutline, gate: Gate): Lowest | undefined {
  const [names, entriesInTime] = steps;
  if (isCheck(gate)) {
    const answer = checkOutline(calls, gate);
    if (answer === undefined) return undefined;
    const passes = answer === KEPT && names.length > 0;
    return { inTime: answer === BROKEN ? TRIGGERED : passes ? CLEAR : null, late: null };
  }
  if (gate.type === 'field') {
    const found = fields.find(([name]) => name === (gate.field ?? null));
    const [, inTime, late = null] = found ?? [null, null];
    return inTime === undefined ? undefined : { inTime, late };
  }
  const lowest: Lowest = { inTime: null, late: null };
  for (let entry = 0; entry < names.length; entry++) {
    const value = readingAt(steps, entry, gate);
    const when = entry < entriesInTime ? 'inTime' : 'late';
    if (value !== null) lowest[when] = Math.min(lowest[when] ?? value, value);
  }
  return lowest;
}

function readingAt(
  [names, , readings, tiers, stated, margin, supported = stated]: StepOutline,
  entry: number,
  gate: Extract<Gate, { type: Figure | 'step' | 'tier' }>,
): number | null {
  if (gate.type === 'step') return names[entry] === gate.step ? Number(readings[entry]) : CLEAR;
  if (gate.type === 'tier') {
    const tier = tiers[entry] ?? null;
    return tier === null ? null : tier >= RISK_TIERS.indexOf(gate.tier) ? TRIGGERED : CLEAR;
  }
  if (gate.step !== undefined && gate.step !== names[entry]) return null;
  return { stated, supported, margin }[gate.type][entry] ?? null;
}
