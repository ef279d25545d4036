import { expect, test } from 'vitest';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { STEP } from '../../../../../shared/fleet/facts/facts.ts';
import { gatherFacts } from '../../../../../shared/fleet/facts/gather-facts.ts';
import { errorMessage } from '../../../../../shared/fleet/facts/error-message.ts';
import { errorPattern } from '../../../../../shared/fleet/facts/error-pattern.ts';
import { DEFAULT_SETTINGS } from '../../../../../shared/model/settings/settings.ts';

// Every message here is invented.
const patternOf = (error, input?) => errorPattern(errorMessage(error), input);

test.each([
  ['Error: owed $1,203.50, but got -7 (12%).', 'owed …, but got … (…)'],
  ['No order ab12cd or 550e8400-e29b-41d4-a716-446655440000', 'No order … or …'],
  [
    'Closed on 2024-05-13T09:30:00Z and on Monday, May 3rd, 2025 at 9:30 PM',
    'Closed on … and on … at …',
  ],
  ['Cannot write to ann.li+x@example.org.', 'Cannot write to …'],
  ['Cannot read /srv/app/data or C:\\Users\\ann\\notes', 'Cannot read … or …'],
  ['No match in src/ui/list.tsx or README.md, and/or above', 'No match in … or …, and/or above'],
  ['GET https://example.org/a?b=c timed out after 30s', 'GET … timed out after …'],
  ["Can't find 'blue lamp' or \"red\"; it isn't in `stock`", "Can't find … or …; it isn't in …"],
  ['Seats 1A, 2B, 14C are taken', 'Seats … are taken'],
  [
    '错误：订单A1234在2024年5月3日已退款￥30.5，用户“李安”无权操作。',
    '订单…在…已退款…，用户…无权操作',
  ],
  ['HTTP 404 for item 404', 'HTTP 404 for item …'],
  ['503 Service Unavailable', '503 Service Unavailable'],
  ['sqlite3.OperationalError: database is locked', 'sqlite3.OperationalError: database is locked'],
  ['a.ts(3,14): error TS2345: wrong type', '…(…): error TS2345: wrong type'],
  ['<tool_use_error>\u001b[31mFile is too big\u001b[0m</tool_use_error>', 'File is too big'],
])('the values in %j are masked', (message, pattern) => {
  expect(patternOf(message)).toBe(pattern);
});

test.each([
  [{ error: { code: 7, message: 'Quota of 50 used up' } }, 'Quota of … used up'],
  ['{\n  "error": "No such user"\n}', 'No such user'],
  [[{ type: 'text', text: 'Access denied\nTry again' }], 'Access denied'],
  [
    "Error code: 429 - {'error': {'message': 'Slow down', 'type': 'x'}}",
    'Error code: 429 - Slow down',
  ],
  [{ ok: false, left: 3 }, '{"ok":false,"left":…}'],
  [
    `Traceback (most recent call last):\n${'  File "a.py", line 3\n    run()\n'.repeat(500)}KeyError: 'age'\n`,
    'KeyError: …',
  ],
  ['Exit code 1\nBuilding 3 files\nfatal: not a git repository', 'fatal: not a git repository'],
  ['Exit code 2\nnothing to do', 'Exit code 2 nothing to do'],
  ['Error: disk is full\n    at write (fs.js:10:3)\n    at onError (a.js:1:1)', 'disk is full'],
  ['Disk is full\n    at onError (a.js:1:1)', 'Disk is full'],
  [{}, ''],
])('the line that says what went wrong is found, case %#', (error, pattern) => {
  expect(patternOf(error)).toBe(pattern);
});

test('what the call supplied is a value, unless it is a word of the sentence', () => {
  expect(patternOf('Trip last_one not found', { id: 'last_one' })).toBe('Trip … not found');
  expect(patternOf('Ann Li is not a member', { who: 'Ann Li' })).toBe('… is not a member');
  expect(patternOf('no such table: songs', { sql: 'select * from songs' })).toBe(
    'no such table: …',
  );
  expect(patternOf('cannot connect: refused', { host: 'db' })).toBe('cannot connect: refused');
  expect(patternOf('basic fares are final', { fare: 'basic' })).toBe('basic fares are final');
  expect(patternOf('NOT ALLOWED', { state: 'AL' })).toBe('NOT ALLOWED');
});

test.each(['a', 'a.', 'a/', '1,', "'", ' ', '{ ', '"message":"', 'a@', '\\', 'a-', 'Error: '])(
  'a megabyte of %j gives a short pattern',
  (piece) => {
    const text = piece.repeat(1e6 / piece.length);
    expect(patternOf(`{${text}`, { text }).length).toBeLessThanOrEqual(160);
    expect(patternOf(text).length).toBeLessThanOrEqual(160);
  },
);

/** Each span holds the next. */
function nested(...spans) {
  const events = spans.map(({ error, ...own }, depth) => ({
    id: `s${depth}`,
    containerId: depth === 0 ? undefined : `s${depth - 1}`,
    kind: 'tool',
    status: 'error',
    extra: error && { error },
    ...own,
  }));
  const { shape, facts } = gatherFacts(analyseTask(events, DEFAULT_SETTINGS));
  return {
    errors: facts.errors.map(({ step, pattern }) => `${shape[step].name}: ${pattern}`),
    calls: shape.filter((_, step) => !(facts.flags[step] & STEP.wrapper)).map(({ name }) => name),
  };
}

const agent = { name: 'agent', kind: 'reasoning' };
const http = { name: 'GET', kind: 'reasoning', plumbing: true };
const pay = { name: 'pay', error: 'No funds' };

test.each([
  ['repeats it', [{ ...agent, error: 'No funds' }, pay], ['pay: No funds']],
  ['quotes it', [{ ...agent, error: 'Tool failed: No funds' }, pay], ['pay: No funds']],
  ['has no text', [agent, agent, pay], ['pay: No funds']],
  ['is behind plumbing', [agent, { ...http, status: 'ok' }, pay], ['pay: No funds']],
  ['has the only text', [{ ...agent, error: 'No funds' }, { name: 'pay' }], ['pay: No funds']],
  ['holds failed plumbing', [{ name: 'pay' }, { ...http, error: 'HTTP 502' }], ['pay: HTTP 502']],
  ['recovers from it', [{ name: 'pay', status: 'ok' }, http], []],
  [
    'fails in its own way',
    [{ ...agent, error: 'Gave up' }, pay],
    ['pay: No funds', 'agent: Gave up'],
  ],
])('a failure whose wrapper %s', (_, spans, errors) => {
  expect(nested(...spans).errors).toEqual(errors);
});

test('a failure with no text says so', () => {
  expect(nested({ name: 'pay' }).errors).toEqual(['pay: (no error text)']);
  expect(nested({ name: 'pay', status: 'timeout' }).errors).toEqual([
    'pay: (timed out, no error text)',
  ]);
});

test('a call recorded twice, one inside the other, is one call', () => {
  expect(nested(pay, http, pay).calls).toEqual(['pay']);
  expect(nested({ name: 'check_out' }, pay).calls).toEqual(['pay', 'check_out']);
});
