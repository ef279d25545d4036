import type { Check } from '../../model/settings/check.ts';
import { type Message, message } from '../../i18n/message.ts';
import { type Attempt, type Gate, isCheck, type SavedGateCounts, type Trial } from './gate.ts';
import { reviewLoad } from './counts.ts';

/** Names go in `step`, `field` and `last`, the places that a report redacts. */
function checkMessage(check: Check): Message {
  return message(`gate.rule.${check.type}`, {
    step: check.tool,
    ...(check.type === 'needs-call' && { last: check.first }),
    ...(check.type === 'argument-from' && { field: check.argument, last: check.from }),
    ...(check.type === 'at-most' && { calls: check.calls }),
  });
}

export function gateMessage(gate: Gate): Message {
  if (isCheck(gate)) return checkMessage(gate);
  if (gate.type === 'step') return message('gate.rule.step', { step: gate.step });
  if (gate.type === 'tier') return message('gate.rule.tier', { tier: gate.tier });
  if (gate.type === 'field')
    return gate.field === undefined
      ? message('gate.rule.any-field')
      : message('gate.rule.field', { field: gate.field });
  const { type, under, step } = gate;
  return step === undefined
    ? message('gate.rule.figure', { type, under })
    : message('gate.rule.figure-at', { type, under, step });
}

/** A sentence that has `{stop}` or `{last}` names that step of the trial there. */
export function trialMessages(gate: Gate, trial: Trial): Message[] {
  if (!('stop' in trial)) {
    // The cases of a message cannot hold a hyphen.
    const type = gate.type.replace('-', '_');
    return [message(`${isCheck(gate) ? 'check' : 'gate'}.trial.${trial.result}`, { type })];
  }
  const { figure, changed, dropped, breach, committed, unmarkedCalls } = trial;
  const [stop, last] = [trial.stop.name, trial.last.name];
  const unmarked =
    unmarkedCalls > 0 ? [message('gate.trial.unmarked', { count: unmarkedCalls })] : [];
  const counted = committed > 0 || unmarkedCalls === 0;
  if (breach)
    return [
      message('check.trial.held', { stop, breach }),
      ...(counted ? [message('check.trial.actions', { committed })] : []),
      ...unmarked,
    ];
  const field = changed ?? dropped;
  const why =
    field !== undefined
      ? message(changed === undefined ? 'gate.trial.dropped' : 'gate.trial.changed', {
          stop,
          field,
        })
      : figure === undefined
        ? message('gate.trial.unreviewed', { stop })
        : message('gate.trial.figure', { stop, type: gate.type, figure });
  if (trial.result === 'late') return [why, message('gate.trial.late', { last })];
  return [
    why,
    ...(counted ? [message('gate.trial.in-time', { committed, last })] : []),
    ...unmarked,
  ];
}

export function loadMessages(tally: SavedGateCounts): Message[] {
  const load = reviewLoad(tally);
  if (!load) return [message('gate.load.unknown')];
  const stops = message('gate.load.holds', { holds: load.holds });
  if (load.holds === 0) return [stops];
  if (!tally.reviews) return [stops, message('gate.load.untimed')];
  const { count, medianSeconds } = tally.reviews;
  const time = { total: duration(load.seconds!), each: duration(medianSeconds), count };
  return [stops, message('gate.load.time', time)];
}

/** Working time, so never in days. */
function duration(seconds: number): Message {
  if (seconds >= 3600) return message('gate.hours', { count: seconds / 3600 });
  if (seconds >= 60) return message('gate.minutes', { count: seconds / 60 });
  return message('gate.seconds', { count: seconds });
}

function countMessages({ tasks }: SavedGateCounts): Message[] {
  return 'wrongJudged' in tasks
    ? [message('gate.tally.held', tasks), message('gate.tally.rest', tasks)]
    : [
        message('gate.tally.held-of-all', tasks),
        message('gate.tally.rest', { ...tasks, wrongUnjudged: 0 }),
      ];
}

/** The whole account of a gate that was tried, in reading order. */
export function attemptMessages({ gate, trial, tally }: Attempt): Message[] {
  return [
    gateMessage(gate),
    ...trialMessages(gate, trial),
    ...(tally ? [...countMessages(tally), ...loadMessages(tally)] : [message('gate.tally.none')]),
    message('gate.replay-only'),
  ];
}
