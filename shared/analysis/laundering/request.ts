import { asksNothing } from '../steps/small-talk.ts';
import { type LabelledStep, statesDoubt } from '../steps/labelled-step.ts';

const [WAITING, ASKED, WORKING] = [0, 1, 2];

/**
 * The inputs that make up the request: those that come before the agent has taken one up or stated
 * a doubt. A system prompt or an exchange of greetings may come first.
 */
export function requestSteps(steps: readonly LabelledStep[]): Set<LabelledStep> {
  const request = new Set<LabelledStep>();
  const stages = new Uint8Array(steps.length);
  steps.forEach((step, place) => {
    const { output, plumbing } = step.event;
    let stage = step.parents.reduce((latest, parent) => Math.max(latest, stages[parent]!), WAITING);
    if (step.kind !== 'input') {
      if (statesDoubt(step) || (stage === ASKED && !plumbing)) stage = WORKING;
    } else if (stage !== WORKING && step.role !== 'placeholder') {
      request.add(step);
      if (!plumbing && !(typeof output === 'string' && asksNothing(output))) stage = ASKED;
    }
    stages[place] = stage;
  });
  return request;
}
