import { foldText } from '../../base/identity.ts';
import { excerptOf } from '../../base/json.ts';
import { listAt } from '../../base/maps.ts';
import { isBuiltInName, STEP_NAMES } from '../../base/step-names.ts';
import { ancestorTest } from '../graph/could-see.ts';
import { spokenText } from '../steps/exchange.ts';
import type { Found } from '../steps/found.ts';
import { isAction, type LabelledStep } from '../steps/labelled-step.ts';
import { isPleasantry } from '../steps/small-talk.ts';
import { turnKindOf } from '../steps/speakers.ts';
import { REPEATS_IN_A_LOOP, type RuleModule } from './rule.ts';

/** A message is compared with this many of its agent's latest, which keeps the time linear. */
const REMEMBERED = 8;
const ALIKE = 0.8;
/** “OK” and “Continue” are said again and again in runs that go well. */
const FEWEST_WORDS = 4;
const LONGEST_READ = 4000;
const LONGEST_QUOTE = 100;

const WORD = /\p{Script=Han}|[[\p{L}\p{N}]--\p{Script=Han}]+/gv;
/** How a model's span shows that it asked for a tool. */
const CALL = /^[\w.-]+\((?:[{[]|\))/;

interface Message {
  step: number;
  text: string;
  /** The messages that say the same, itself included. */
  repeats: number[];
  // These are worked out only once another message comes close.
  figures?: string;
  pairs?: Set<string>;
}

function figuresOf(message: Message): string {
  return (message.figures ??= [...new Set(message.text.match(/\d+|\b[A-Z]{6}\b/g))].sort().join());
}

function wordPairsOf(message: Message): Set<string> {
  if (message.pairs) return message.pairs;
  const words = foldText(message.text.slice(0, LONGEST_READ)).match(WORD) ?? [];
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  return (message.pairs = new Set(words.length < FEWEST_WORDS ? [] : pairs));
}

function areAlike(a: Message, b: Message): boolean {
  const [one, other] = [a.text.length, b.text.length];
  // One form of words about another order or sum is another message.
  if (Math.min(one, other) < 0.6 * Math.max(one, other) || figuresOf(a) !== figuresOf(b))
    return false;
  const [ours, theirs] = [wordPairsOf(a), wordPairsOf(b)];
  const shared = ours.intersection(theirs).size;
  return shared > 0 && 2 * shared >= ALIKE * (ours.size + theirs.size);
}

function isMessage(step: LabelledStep, next: LabelledStep | undefined): boolean {
  const { kind, name, event, echo } = step;
  if (echo || event.plumbing || event.status !== 'ok' || event.output === undefined) return false;
  // “Let me look at the next one”, before a call that works, is progress.
  if (name === STEP_NAMES.note) return next?.event.status !== 'ok';
  if (isBuiltInName(name)) return name === STEP_NAMES.brief || turnKindOf(step) === 'reply';
  if (kind === 'output' || kind === 'escalation' || event.toAgent !== undefined) return true;
  return kind === 'reasoning' && event.extra?.model !== undefined;
}

/** A call of unknown effect, such as a shell's, may have been an action. */
function mayHaveActed(step: LabelledStep): boolean {
  const { kind, effect, event } = step;
  return isAction(step) || (kind === 'tool' && effect === undefined && event.status === 'ok');
}

/** Each agent's messages between two actions, where there are enough to hold a repeat. */
function stretchesOf(steps: readonly LabelledStep[]): number[][] {
  const stretches: number[][] = [];
  const byAgent = new Map<string, number[]>();
  const wrappers = new Set<number | null>();
  steps.forEach((step, index) => {
    if (byAgent.size > 0 && mayHaveActed(step)) byAgent.clear();
    const isOwn = isMessage(step, steps[index + 1]);
    // A span comes after those inside it, and only passes on what they said.
    if (isOwn || wrappers.has(index)) wrappers.add(step.group);
    if (!isOwn || wrappers.has(index)) return;
    const messages = listAt(byAgent, `${step.event.agent}\0${step.event.toAgent}`);
    if (messages.push(index) === REPEATS_IN_A_LOOP) stretches.push(messages);
  });
  return stretches;
}

export const stalled: RuleModule<'stalled'> = {
  name: 'stalled',
  tier: 'loop',

  find({ steps }) {
    let couldSee: ReturnType<typeof ancestorTest> | undefined;
    const loops: number[][] = [];
    for (const stretch of stretchesOf(steps)) {
      let latest: Message[] = [];
      for (const step of stretch) {
        const text = spokenText(steps[step]!.event.output);
        if (text === undefined || CALL.test(text)) continue;
        const message: Message = { step, text, repeats: [] };
        // Branches that run side by side do not repeat each other.
        const same = latest.findLast(
          (other) =>
            areAlike(other, message) && (couldSee ??= ancestorTest(steps))(other.step, step),
        );
        if (same && isPleasantry(text)) continue;
        if (same) message.repeats = same.repeats;
        if (message.repeats.push(step) === REPEATS_IN_A_LOOP) loops.push(message.repeats);
        latest = [...latest.filter((other) => other !== same), message].slice(-REMEMBERED);
      }
    }
    return loops.map((repeats): Found => ({
      step: repeats[REPEATS_IN_A_LOOP - 1]!,
      source: repeats[0]!,
      calls: repeats.length,
    }));
  },

  quote({ step }, steps) {
    const text = spokenText(steps[step]!.event.output) ?? '…';
    const start = text.slice(0, LONGEST_READ).replace(/\*\*|`/g, '');
    return { after: excerptOf(start.replace(/\s+/g, ' '), LONGEST_QUOTE) };
  },
};
