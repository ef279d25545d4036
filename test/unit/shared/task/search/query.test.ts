import { expect, it } from 'vitest';
import { snippetOf } from '../../../../../shared/task/search/matches.ts';
import { parseQuery } from '../../../../../shared/task/search/query.ts';
import { queryTerms } from '../../../../../shared/task/search/terms.ts';

const quote = (text, query) => snippetOf([{ part: 'output', text }], queryTerms(query))?.pieces;

it('reads filters in any case, with quoted values, and keeps the rest as words', () => {
  expect(
    parseQuery('late Tool:Pay agent:"Claims Desk" status：error fee outcome:BAD'),
  ).toMatchObject({
    terms: [{ runs: ['late'] }, { runs: ['fee'] }],
    steps: [{ tool: 'pay', agent: 'claims desk', status: 'error' }],
    outcomes: ['wrong'],
  });
  expect(parseQuery('tool:pay "').terms).toEqual([]);
});

it.each([
  'https://example.test/status:gone?tool:x',
  'agent://desk/7',
  'Error: no seat',
  '12:30',
  'status: cancelled',
  'tool:',
  '"status:cancelled"',
  '“the rule:none applies”',
  'mytool:pay',
])('%s is only text', (text) => {
  expect(parseQuery(text)).toMatchObject({ text, steps: [], rules: [], outcomes: [] });
});

it.each([
  ['outcome:maybe', 'search.unknown.outcome'],
  ['late status:404', 'search.unknown.status'],
  ['rule:constructor', 'search.unknown.rule'],
  ['tool:a '.repeat(13), 'search.too-many'],
])('%s is refused', (text, key) => {
  expect(() => parseQuery(text)).toThrow(key);
});

it('opens no quotation at an inch mark', () => {
  expect(queryTerms('5" pipe bend').map(({ quoted }) => quoted)).toEqual([false, false, false]);
});

it('marks a phrase as one, and words only where they start', () => {
  expect(quote('On time: I have two, on the day', 'i have two on')).toEqual([
    'On time: ',
    'I have two, on',
    ' the day',
  ]);
  expect(quote('It is only mine, I say', 'i on')).toEqual([
    'It is ',
    'on',
    'ly mine, ',
    'I',
    ' say',
  ]);
  expect(quote('paid 86,000.', '86000')).toEqual(['paid ', '86,000', '.']);
});

it('quotes the stretch that holds the most of the query', () => {
  const text = `A seat. ${'Nothing here. '.repeat(30)}The aisle has a free seat.`;
  expect(quote(text, 'seat aisle').join('|')).toMatch(/^….*The \|aisle\| has a free \|seat\|\.$/);
});

it('marks a phrase that is longer than the snippet', () => {
  const text = Array.from({ length: 60 }, (_, n) => `word${n}`).join(' ');
  expect(quote(text, `"${text}"`)).toEqual(['', text.slice(0, 160), '…']);
});
