import { expect } from 'vitest';
import { emptyWorkspace } from './workspace.ts';

export const day = (number) => Date.UTC(2025, 2, number);
export const ref = (id, namespace = '') => ({ namespace, id });
export const idsOf = (tasks) => tasks.map(({ id }) => id);

/**
 * An invented run on the item that its id begins with: a look-up, a guess at 50% by the scout, a
 * decision, a review and an outcome. A decision at 70% or more launders the guess.
 */
export function claim(task_id, version, date, agent, confidence, correct, review, error?) {
  const step = (name, parent, rest) => ({
    task_id,
    event_id: `${task_id}-${name}`,
    parent_id: parent && `${task_id}-${parent}`,
    timestamp: date && new Date(day(date)).toISOString(),
    item_id: task_id[0],
    ...{ name, version, agent, ...rest },
  });
  const output = correct === false ? 'deny' : 'pay';
  return [
    step('lookup', null, { kind: 'tool', status: error && 'error', output: error ?? 'covered' }),
    step('guess', 'lookup', { agent: 'scout', confidence: 0.5 }),
    step('decide', 'guess', { kind: 'decision', confidence, output }),
    step('review', 'decide', { reviewer: 'Ada', human_action: review, review_seconds: 120 }),
    ...(correct === null ? [] : [step('end', 'review', { kind: 'outcome', correct })]),
  ];
}

/** Four items, each run once in either file, so that no item's runs are stored side by side. */
export const FIRST_FILE = [
  claim('a1', 'old', 1, 'judge', 0.95, false, 'reject', 'Policy not found'),
  claim('b1', 'old', 2, 'judge', 0.55, true, 'approve'),
  claim('c1', 'old', null, 'deputy', 0.8, true, 'approve'),
  claim('d1', 'old', 4, 'judge', 0.55, true, 'approve'),
].flat();
export const SECOND_FILE = [
  claim('a2', 'new', 3, 'judge', 0.9, false, 'reject', 'Policy not found'),
  claim('b2', 'new', 5, 'deputy', 0.55, true, 'approve'),
  claim('c2', 'new', 6, 'deputy', 0.7, false, 'approve'),
  claim('d2', 'new', 7, 'judge', 0.55, null, 'approve'),
].flat();
export const EVERY_CLAIM = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2', 'd1', 'd2'];

export async function claimsWorkspace(settings?) {
  const workspace = await emptyWorkspace();
  if (settings) await workspace.call('settings.set', { settings });
  const first = await workspace.add('first.jsonl', FIRST_FILE);
  const second = await workspace.add('second.jsonl', SECOND_FILE);
  return { ...workspace, first, second };
}

/** Wilson's 95% interval: the two roots of (share − p)² = z² p (1 − p) / size. */
export function interval(share, size) {
  const k = 1.959964 ** 2 / size;
  const root = (sign) =>
    (2 * share + k + sign * Math.sqrt(k * k + 4 * k * share * (1 - share))) / (2 + 2 * k);
  return { low: expect.closeTo(root(-1), 6), high: expect.closeTo(root(1), 6) };
}

/** A rate whose observations are worth `independent` independent ones. */
export function rate(count, of, independent) {
  return { count, of, rate: count / of, ...interval(count / of, independent) };
}
