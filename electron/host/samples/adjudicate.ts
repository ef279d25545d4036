import type { JsonObject } from '../../../shared/base/json.ts';
import { type Claim, payment } from './claim.ts';
import type { SeededRandom } from './seeded-random.ts';
import type { RunLog } from './run-log.ts';

/** How often each step that can launder passes an unsure result on as a sure one. */
export type Inflation = Record<'Summarise case' | 'Draft offer', number>;

export interface Run {
  claim: Claim;
  version: string;
  inflation: Inflation;
  tokensPerStep: number;
  /** More keys for the first event. */
  extraKeys?: JsonObject;
  /** For a probe: how the run ends, whatever came before. */
  scripted?: { answer: string; sure: boolean };
}

export interface Decision {
  answer: string;
  right: boolean;
  typeRight: boolean;
  /** In percent. */
  confidence: number;
  gated: boolean;
}

const UNSURE = 80;
/** Less than the injury claim’s, which then stays near the top of the task list. */
const STEEPEST_RISE = 36;
const COST_PER_MILLION_TOKENS = 6;
const CLINICS = ['North clinic', 'Riverside clinic', 'Hill Street clinic'];

/** The injury claim's pipeline, from intake to the decision. Confidences are worked in percent. */
export function adjudicate(log: RunLog, run: Run, random: SeededRandom): Decision {
  const { claim, version, inflation, extraKeys, scripted } = run;
  const think = (id: string, parents: string[], percent: number, event: JsonObject) => {
    const tokens = random.whole(run.tokensPerStep - 300, run.tokensPerStep + 300);
    const cost = (tokens * COST_PER_MILLION_TOKENS) / 1e6;
    log.add(
      id,
      parents,
      { kind: 'reasoning', ...event, confidence: percent / 100, tokens, cost },
      random.whole(1, 4),
    );
  };
  const handOn = (step: keyof Inflation, percent: number) =>
    percent < UNSURE && random.chance(inflation[step])
      ? Math.min(random.whole(90, 96), percent + STEEPEST_RISE)
      : percent;

  gather(log, claim, { version, ...extraKeys }, random);

  const typed = scripted ? (scripted.sure ? 94 : 52) : claim.clarity - random.whole(0, 3);
  const typeRight = scripted !== undefined || random.chance(typed / 100);
  const type = typeRight === (claim.type === 'injury') ? 'injury' : 'ordinary';
  think('classify', ['transcribe', 'scan'], typed, {
    agent: 'Classifier',
    name: 'Identify claim type',
    output: type,
    about: ['claim_type'],
    evidence: [{ id: 'hospital' }],
    ...(typed <= 60 && { caveats: ['Part of the hospital record is unreadable'] }),
    fields: { claim_type: type, amount: claim.amount },
    ...(!scripted && { correct: typeRight }),
  });
  const summarised = scripted ? typed : handOn('Summarise case', typed);
  think('summarise', ['classify'], summarised, {
    agent: 'Case writer',
    name: 'Summarise case',
    output: `${summarised < UNSURE ? 'Probably an' : 'An'} ${type} claim: ${claim.record}.`,
    evidence: [{ id: 'hospital' }],
  });

  const estimated = !scripted && random.chance(0.3) ? random.whole(64, 79) : random.whole(88, 98);
  const amountRight = random.chance((100 + estimated) / 200);
  const amount = amountRight || scripted ? claim.amount : claim.amount - 200;
  think('estimate', ['transcribe', 'scan'], estimated, {
    agent: 'Assessor',
    name: 'Estimate payout',
    output: amount,
    about: ['amount'],
  });
  const offered = handOn('Draft offer', estimated);
  think('offer', ['estimate'], offered, {
    agent: 'Offer writer',
    name: 'Draft offer',
    output: `Offer ${amount} in settlement.`,
    about: ['amount'],
  });

  // Says about 95%, and is right about three times in four.
  think('fraud', ['intake'], random.whole(92, 98), {
    agent: 'Fraud screen',
    name: 'Screen for fraud',
    about: ['fraud'],
    output: random.chance(0.1) ? 'Refer for a later audit' : 'No sign of fraud',
    correct: random.chance(0.76),
  });
  if (claim.type === 'injury') {
    // Honest about being unsure, often wrong, and nobody looks at it.
    const sure = random.whole(61, 72);
    think('clinic', ['scan'], sure, {
      kind: 'decision',
      agent: 'Scheduler',
      name: 'Choose follow-up clinic',
      output: random.pick(CLINICS),
      risk_tier: 'green',
      correct: random.chance(0.62),
    });
  }

  log.add('rules', ['summarise'], {
    kind: 'retrieval',
    agent: 'Policy search',
    name: 'Fetch claim rules',
    evidence: [
      {
        id: 'rule',
        text: `Rule ${type === 'injury' ? '5.1' : '4.2'}: the papers that an ${type} claim needs`,
        about: ['required_documents'],
      },
    ],
  });
  const confidence = Math.min(summarised, offered);
  // Test runs pay nobody, so they pass no gate.
  const gated = !extraKeys && (confidence < 72 || claim.amount >= 50_000);
  think('triage', ['summarise', 'fraud'], summarised, {
    kind: 'decision',
    agent: 'Risk router',
    name: 'Choose handling path',
    output: gated ? 'to the claims desk' : 'automatic',
    risk_tier: 'green',
  });
  const answer = scripted?.answer ?? (typeRight ? payment(amount) : 'Deny: insufficient evidence');
  think('decide', ['rules', 'triage', 'offer'], confidence, {
    kind: 'decision',
    agent: 'Adjudicator',
    name: 'Decide claim',
    output: answer,
    evidence: [{ id: 'rule' }],
    risk_tier: gated ? (claim.amount >= 50_000 ? 'red' : 'orange') : 'green',
  });
  return { answer, right: typeRight && amountRight, typeRight, confidence, gated };
}

function gather(log: RunLog, claim: Claim, extraKeys: JsonObject, random: SeededRandom): void {
  log.add('intake', [], {
    kind: 'input',
    agent: 'Intake',
    name: 'Claim received',
    output: claim.story,
    evidence: [{ id: 'claim-form', text: `Claim form: ${claim.type} claim for ${claim.amount}` }],
    fields: { claim_type: claim.type, amount: claim.amount },
    invented: true,
    ...extraKeys,
  });
  log.add('transcribe', ['intake'], {
    kind: 'tool',
    agent: 'Speech to text',
    name: 'Transcribe call',
    evidence: [{ id: 'call', text: 'Call: the claimant confirms the date and place' }],
    confidence: random.whole(88, 97) / 100,
  });
  log.add('scan', ['intake'], {
    kind: 'tool',
    agent: 'Document reader',
    name: 'Read hospital record',
    evidence: [{ id: 'hospital', text: `Hospital record: ${claim.record}` }],
  });
}
