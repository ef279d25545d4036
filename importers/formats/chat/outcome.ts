import type { Json, JsonObject } from '../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../shared/base/step-names.ts';
import { readAmount } from '../../../shared/model/events/values.ts';
import { objectOr } from '../../common/chat-message.ts';
import type { Content } from '../../common/messages/step-content.ts';
import { isSimulation, readVerdict } from './tau2.ts';

type Verdict = Partial<
  Record<
    | 'instruction'
    | 'actions'
    | 'userActions'
    | 'outputs'
    | 'reward'
    | 'ending'
    | 'error'
    | 'checks',
    Json
  >
>;

/** Who&When spells it two ways, and at times as Python prints it. */
function statedCorrect({ correct, is_correct, is_corrected }: JsonObject): boolean | undefined {
  if (typeof correct === 'boolean') return correct;
  const written = is_correct ?? is_corrected;
  if (typeof written === 'boolean') return written;
  return written === 'True' || written === 'False' ? written === 'True' : undefined;
}

export function isGraded(record: JsonObject): boolean {
  return (
    typeof record.reward === 'number' || statedCorrect(record) !== undefined || isSimulation(record)
  );
}

/** A reward other than 0 or 1 is on a scale that we do not know, so it says neither. */
function passed(reward: Json | undefined): boolean | undefined {
  const amount = readAmount(reward ?? null);
  if (amount !== undefined && Math.abs(amount - 1) <= 1e-6) return true;
  return amount === 0 ? false : undefined;
}

/** tau-bench keeps what it asked for under `info`; any other record may list it beside the reward. */
function plainVerdict(record: JsonObject): Verdict {
  const info = objectOr(record.info);
  const { instruction, actions, outputs } = objectOr(info.task);
  return {
    instruction: instruction ?? record.question,
    actions: record.expected_actions ?? actions,
    outputs,
    reward: record.reward,
    error: info.error,
    checks: objectOr(info.reward_info).info,
  };
}

function unlessEmpty(list: Json | undefined): Json | undefined {
  return Array.isArray(list) && list.length === 0 ? undefined : list;
}

function recorded(fields: JsonObject): JsonObject | undefined {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A benchmark's verdict on a run, with what it asked for and expected. */
export function readOutcome(record: JsonObject, setup: JsonObject): Content {
  const verdict: Verdict = isSimulation(record) ? readVerdict(record, setup) : plainVerdict(record);
  const { instruction, reward, error, checks } = verdict;
  const { mistake_agent, mistake_step, mistake_reason } = record;
  return {
    kind: 'outcome',
    name: STEP_NAMES.outcome,
    correct: statedCorrect(record) ?? passed(reward),
    input: recorded({
      instruction,
      expected_actions: verdict.actions,
      expected_user_actions: unlessEmpty(verdict.userActions),
      expected_answer: record.ground_truth ?? record.groundtruth,
      expected_outputs: unlessEmpty(verdict.outputs),
    }),
    output: recorded({ reward, termination_reason: verdict.ending, error }),
    extra: recorded({ checks, mistake_agent, mistake_step, mistake_reason }),
  };
}
