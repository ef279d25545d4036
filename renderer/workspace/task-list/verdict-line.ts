import { percent } from '../../../shared/analysis/finding-message.ts';
import type { StepState } from '../../../shared/analysis/finding.ts';
import type { LaunderingFinding } from '../../../shared/analysis/laundering/laundering-finding.ts';
import { ruleNamed } from '../../../shared/analysis/rules/index.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { shownVerdict, type TaskRow } from '../../../shared/task/view/summary.ts';

export interface VerdictLine {
  tone: StepState | 'danger';
  /** Only trouble is marked, so that it stands out down the list. */
  mark: 'state' | 'finding' | 'failure' | 'difference' | 'ended-badly' | null;
  text: Message;
}

function launderingText({
  rule,
  from,
  to,
}: Pick<LaunderingFinding, 'rule' | 'from' | 'to'>): Message {
  if (rule === 'caveat-dropped' || from === null) return message('list.caveat-dropped');
  if (to === null) return message('list.stripped', { from: percent(from) });
  return message('list.inflated', { from: percent(from), to: percent(to) });
}

export function verdictLine(summary: Omit<TaskRow, 'task'>): VerdictLine {
  const { worst, lowSteps, escalated, activity, correct, difference } = summary;
  if (worst && 'from' in worst)
    return { tone: 'laundering', mark: 'state', text: launderingText(worst) };
  if (difference && (!worst || ruleNamed(worst.rule).tier !== 'source'))
    return { tone: 'low', mark: 'difference', text: difference };
  const done =
    activity && message(`list.${activity.sort}`, { name: activity.name, count: activity.count });
  // That a call was retried says less than that it failed.
  if (done && activity.sort === 'failed' && (worst?.rule ?? 'retry-loop') === 'retry-loop')
    return { tone: 'danger', mark: 'failure', text: done };
  if (worst) return { tone: 'low', mark: 'finding', text: message(`rule.${worst.rule}`) };
  if (lowSteps > 0)
    return {
      tone: 'low',
      mark: 'state',
      text: message(escalated ? 'list.low-escalated' : 'list.low'),
    };
  if (done && correct === false)
    return { tone: 'danger', mark: 'ended-badly', text: message('list.ended-badly', { done }) };
  if (summary.tooLarge) return { tone: 'low', mark: 'failure', text: message('report.too-large') };
  const verdict = shownVerdict({ ...summary, statesConfidence: summary.eventsWithConfidence > 0 });
  if (done && (verdict === 'no-confidence' || activity.sort !== 'no-action'))
    return { tone: 'unstated', mark: null, text: done };
  const tone = verdict === 'none-found' ? 'high' : 'unstated';
  return { tone, mark: null, text: message(`verdict.${verdict}`) };
}
