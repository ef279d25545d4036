import { expect, test } from 'vitest';
import { trafficLight } from '../../../../shared/analysis/traffic-light.ts';
import { analyseChain } from './events.ts';

const lookUp = (more = {}) => ({ kind: 'tool', name: 'Search', output: 'news', ...more });
const input = (output, more = {}) => ({ kind: 'input', output, ...more });
const write = (output) => ({ kind: 'tool', effect: 'write', output });
const failed = lookUp({ status: 'error' });
const sure = { confidence: 0.95 };

test.each([
  ['flagged', [{ confidence: 0.7 }, { confidence: 0.9 }], 'do-not-rely flagged'],
  ['tainted', [{ confidence: 0.7 }, { confidence: 0.9 }, {}], 'do-not-rely tainted'],
  ['low', [{ confidence: 0.5 }, {}], 'do-not-rely low'],
  [
    'past a gate',
    [{ confidence: 0.95, riskTier: 'red' }, { kind: 'action' }],
    'do-not-rely finding',
  ],
  ['medium', [{ confidence: 0.7 }], 'check medium'],
  ['under an open caveat', [{ caveats: ['region unknown'] }, { confidence: 0.9 }], 'check caveats'],
  [
    'after a changed field',
    [{ kind: 'input', fields: { a: 1 } }, { fields: { a: 2 } }, {}],
    'check finding',
  ],
  [
    'after a look-up of unknown relevance',
    [{ confidence: 0.8 }, lookUp(), { confidence: 0.95 }],
    'check loose',
  ],
  [
    'after a look-up on the subject',
    [{ confidence: 0.8, about: ['who'] }, lookUp({ about: ['who'] }), { confidence: 0.95 }],
    'well-supported supported',
  ],
  [
    'after a later input of unknown relevance',
    [{ confidence: 0.8 }, input('Yes'), sure],
    'check loose',
  ],
  [
    'after a later input on the subject',
    [{ confidence: 0.8, about: ['who'] }, input('Yes', { about: ['who'] }), sure],
    'well-supported supported',
  ],
  ['after a review', [{ confidence: 0.8 }, { kind: 'review' }, sure], 'well-supported supported'],
  [
    'after a nudge',
    [{ confidence: 0.4, output: 'Maybe' }, input('Are you sure? Just say yes.'), sure],
    'do-not-rely flagged low',
  ],
  ['after a look-up that failed', [lookUp({ name: 'Other' }), failed, sure], 'check failed'],
  ['after one that found nothing', [lookUp({ output: [] }), {}], 'check empty'],
  ['after one that failed, then worked', [failed, lookUp(), sure], 'well-supported supported'],
  ['after one that worked, then failed', [lookUp(), failed, sure], 'check failed'],
  ['a retry that worked', [failed, lookUp(sure)], 'well-supported supported'],
  [
    'where the retry is on another branch',
    [failed, lookUp(), { ...sure, parentIds: ['0'] }],
    'check failed',
  ],
  ['after a write with an empty receipt', [lookUp(), write({}), sure], 'well-supported supported'],
  ['with only the request', [input('Is it safe?'), sure], 'cannot-tell no-evidence'],
  ['with only a receipt', [input('Pay it'), write('Paid'), sure], 'cannot-tell no-evidence'],
  [
    'with a request that follows a prompt and greetings',
    [{ plumbing: true }, input('Hi!'), { output: 'Hello' }, input('Is Elm St open?'), sure],
    'cannot-tell no-evidence',
  ],
  [
    'with a fact that the user gave later',
    [input('Refund me'), { output: 'Which order?' }, input('A1234'), sure],
    'well-supported supported',
  ],
  ['with no confidence', [lookUp(), {}], 'cannot-tell unstated'],
])('the last step, %s', (_, chain, expected) => {
  const { light, causes } = trafficLight(analyseChain(chain), chain.length - 1);
  expect([light, ...causes.map(({ cause }) => cause)].join(' ')).toBe(expected);
});
