import { excerptOf } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { judgeOf } from '../claims/backing.ts';
import type { Change } from '../claims/changes.ts';
import { admitsFailure, claimsIn } from '../claims/read-claims.ts';
import { namesIn } from '../data-flow/values.ts';
import { spokenText } from '../steps/exchange.ts';
import type { Found } from '../steps/found.ts';
import { turnKindOf } from '../steps/speakers.ts';
import type { RuleModule } from './rule.ts';

const LONGEST_QUOTE = 140;

interface FoundClaim extends Found {
  /** Which of the message's claims it is, so that it can be found again in redacted text. */
  nth?: number;
}

export const unbackedClaim: RuleModule<'unbacked-claim'> = {
  name: 'unbacked-claim',
  tier: 'claim',

  find({ steps }) {
    if (!steps.some(({ kind }) => kind === 'tool')) return [];
    const judges = new Map<Change, ReturnType<typeof judgeOf>>();
    const told = new Set<string>();
    const found: FoundClaim[] = [];

    steps.forEach((step, index) => {
      const { event, echo } = step;
      if (echo || event.plumbing || event.status !== 'ok' || turnKindOf(step) !== 'reply') return;
      const text = spokenText(event.output) ?? '';
      let admits: boolean | undefined;
      claimsIn(text).forEach((claim, nth) => {
        const { change, sentence } = claim;
        const unbacked = ensure(judges, change, () => judgeOf(steps, change))(claim, index);
        if (!unbacked) return;
        const { failed } = unbacked;
        // A note cannot own up to a failure that was still to come.
        if (failed !== null && (failed > index || (admits ??= admitsFailure(text)))) return;
        // Saying the same again is no new finding.
        const about = [...namesIn(sentence)].map((name) => `${change} ${failed} ${name}`);
        const keys = [`${change} ${failed}`, ...about];
        const isNew = keys.some((key) => !told.has(key));
        for (const key of keys) told.add(key);
        if (isNew && found.at(-1)?.step !== index)
          found.push({
            step: index,
            source: failed,
            variant: failed === null ? 'none' : 'failed',
            nth,
          });
      });
    });
    return found;
  },

  quote({ step, nth = 0 }: FoundClaim, steps) {
    const text = spokenText(steps[step]!.event.output) ?? '…';
    const sentence = claimsIn(text)[nth]?.sentence ?? text;
    return { after: excerptOf(sentence.replace(/[.。!！:：]$/, ''), LONGEST_QUOTE) };
  },
};
