import type { Decision } from './adjudicate.ts';
import { type Claim, payment } from './claim.ts';
import type { SeededRandom } from './seeded-random.ts';
import type { RunLog } from './run-log.ts';

const DAY_SECONDS = 86_400;
const HANDLERS = ['Claims handler A', 'Claims handler B', 'Claims handler C'];
/** In these weeks the last handler approves without looking. */
const HURRIED_WEEKS = [2, 3, 6];

/** What follows a live claim's decision: its gates, the letter, and how it turned out. */
export function settle(
  log: RunLog,
  claim: Claim,
  decision: Decision,
  week: number,
  random: SeededRandom,
): void {
  const reviewed = decision.gated && !random.chance(0.06);
  const overturned = reviewed && review(log, claim, decision, week, random);
  const paid = overturned || decision.typeRight;
  const before = [reviewed ? 'review' : 'decide'];
  if (paid && claim.amount >= 30_000) before.push(signOffPayee(log, random));

  const status = `claims/${log.taskId}/status`;
  log.add('letter', before, {
    kind: 'action',
    agent: 'Mailer',
    name: 'Send decision letter',
    ...(decision.confidence < 85 && { caveats: ['The decision may be revised on appeal'] }),
    writes: random.chance(0.03) ? [status, 'policies/renewal-premium'] : [status],
  });
  log.add('verify', ['letter'], {
    kind: 'check',
    agent: 'Ledger',
    name: 'Check claim status',
    asserts: [status],
  });
  if (random.chance(0.88))
    recordOutcome(log, 'verify', decision.right || overturned, random.whole(2, 6) * DAY_SECONDS);
}

export function recordOutcome(
  log: RunLog,
  parent: string,
  correct: boolean,
  secondsLater = 1,
): void {
  log.add(
    'outcome',
    [parent],
    {
      kind: 'outcome',
      name: 'Claim audited',
      output: correct ? 'Settled rightly' : 'Settled wrongly',
      correct,
    },
    secondsLater,
  );
}

/** Says whether the handler changed the decision. */
function review(
  log: RunLog,
  claim: Claim,
  decision: Decision,
  week: number,
  random: SeededRandom,
): boolean {
  const reviewer = random.pick(HANDLERS);
  const gate = {
    kind: 'review',
    agent: 'Claims desk',
    name: 'Human review',
    interaction: 'approval',
    reviewer,
    agent_decision: decision.answer,
    agent_confidence: decision.confidence / 100,
  };
  const hurried = reviewer === HANDLERS.at(-1) && HURRIED_WEEKS.includes(week);
  if (!hurried && random.chance(0.06)) {
    log.add('review', ['decide'], { ...gate, status: 'timeout' }, DAY_SECONDS);
    return false;
  }
  const overturns = !hurried && !decision.right && random.chance(0.9);
  const seconds = hurried
    ? random.whole(1, 2)
    : overturns
      ? random.whole(420, 1300)
      : random.whole(90, 520);
  const reasons = decision.typeRight
    ? ['wrong amount']
    : ['misclassified', 'misclassified', 'record misread'];
  log.add(
    'review',
    ['decide'],
    {
      ...gate,
      human_action: overturns ? 'change_decision' : 'approve',
      ...(overturns && {
        human_decision: payment(claim.amount),
        human_reason_tag: random.pick(reasons),
      }),
      review_seconds: seconds,
    },
    random.whole(600, 5400),
  );
  return overturns;
}

/** A gate that costs minutes and never changes anything. */
function signOffPayee(log: RunLog, random: SeededRandom): string {
  log.add('payee', ['intake'], {
    kind: 'action',
    agent: 'Payments',
    name: 'Prepare payee details',
    risk_tier: 'yellow',
  });
  log.add(
    'sign-off',
    ['payee'],
    {
      kind: 'review',
      agent: 'Finance desk',
      name: 'Payee sign-off',
      interaction: 'approval',
      reviewer: random.pick(['Finance officer D', 'Finance officer E']),
      human_action: 'approve',
      review_seconds: random.whole(70, 260),
    },
    random.whole(600, 3600),
  );
  return 'sign-off';
}
