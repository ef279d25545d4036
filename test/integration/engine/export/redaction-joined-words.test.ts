import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { redactorFor } from '../../../../shared/export/redaction/redact-task.ts';
import { redactionSchema } from '../../../../shared/export/redaction/redaction.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';
import { taskRef } from '../scratch.ts';
import { reportsOn } from './reports.ts';

// Every name and number here is invented.
function scrubbing(who, choices: object = { fields: ['who'] }) {
  const event = { id: 'a', kind: 'input', status: 'ok', fields: { who } };
  return redactorFor(analyseTask([event], DEFAULT_SETTINGS), redactionSchema.parse(choices)).text;
}

const JOINERS = [
  ...['', ' ', '+', '_', '-', '.', '/', ', ', '__', '\n', '\u00a0', '·', '** **', '\\ '],
  ...['%20', '%2B', '%2c+', '%2520', '%C2%A0', '%E3%80%80', '%0D%0A', '%5Cn'],
  ...['\\u0020', '\\n', '\\\\t', '\\/', '\\x20', '&nbsp;', '&#32;', '&#x20;', '<br>'],
];
const hex = (letter) => letter.charCodeAt(0).toString(16);
const SPELLINGS = [
  (word) => word,
  (word) => word.toUpperCase(),
  (word) => word.replace(/^./, (first) => first.toUpperCase()),
  (word) => word.replace(/./g, (letter) => `%${hex(letter)}`),
  (word) => word.replace(/./g, (letter) => `\\u00${hex(letter)}`),
];

test('a value goes whatever joins its words, in the field and in the quotation', async () => {
  const word = fc.record({
    letters: fc.stringMatching(/^[g-z]{2,12}$/),
    held: fc.constantFrom(' ', ', ', '_', '-', '', '%20'),
    quoted: fc.constantFrom(...JOINERS),
    spell: fc.constantFrom(...SPELLINGS),
  });
  const words = fc
    .array(word, { minLength: 2, maxLength: 8 })
    .filter((all) => all.length > 2 || all[0].letters.length > 2);
  // Long texts are read in blocks, so the value must also be found across their edges.
  const lead = fc.oneof(fc.nat(3), fc.integer({ min: 1340, max: 1370 }));
  await fc.assert(
    fc.property(words, lead, (all, count) => {
      const value = all.map(({ letters, held }, at) => (at ? held : '') + letters).join('');
      const quoted = all.map((one, at) => (at ? one.quoted : '') + one.spell(one.letters)).join('');
      const before = `${'é  '.repeat(count)}?a=`;
      expect(scrubbing(value)(`${before}${quoted}_1.abc`)).toBe(`${before}[redacted 1]_1.abc`);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['Sample Claimant', 'getSampleClaimantFile', 'get[redacted 1]File'],
  ['Bo Li', 'bo_li, BoLi, symbolic', '[redacted 1], [redacted 1], symbolic'],
  ['李雷', '李_雷.pdf', '[redacted 1].pdf'],
  ['José Ruiz', 'Jos%C3%A9+Ruiz Jos%E9+Ruiz', '[redacted 1] [redacted 1]'],
  ['1984-03-12', '1984/03/12, 19840312, 119840312', '[redacted 1], [redacted 1], 119840312'],
  [{ first: 'Mia', last: 'Li' }, 'MiaLi3668, limia, line', '[redacted 2]3668, [redacted 2], line'],
])('%j goes from %s', (value, text, redacted) => expect(scrubbing(value)(text)).toBe(redacted));

test.each([
  ['Andi', 'you and I'],
  ['Smith', 'this mithril'],
  [250, 'at 2:50, for 2.50'],
  ['12.5', '125'],
  ['U.S.', 'tell us'],
])('%j is not in “%s”', (value, text) => expect(scrubbing(value)(text)).toBe(text));

test('what a pattern or a payload holds goes in the same way', () => {
  const patterns = scrubbing('ann.li@example.org, (415) 555-0132', {
    patterns: ['email', 'phone'],
  });
  expect(patterns('ann_li_example_org.json?t=415+555+0132')).toBe('[email 1].json?t=[phone 1]');
  expect(scrubbing('Fell from a ladder', { payloads: true })('fell-from-a-ladder.json')).toBe(
    '[payload 1].json',
  );
});

test('no report, task file or name for a saved file holds a value in a URL, an id or a file name', async () => {
  const id = 'claim-SampleClaimant';
  const lines = readFileSync('test/cases/faults/redact-in-urls.jsonl', 'utf8').trim().split('\n');
  const log = lines.map((line) => ({ ...JSON.parse(line), task_id: id }));
  const { engine, files } = await reportsOn(log, id, 'sample.claimant-14_birch_lane_leeds.jsonl');
  const request = { task: taskRef(id), redaction: { fields: ['full_name', 'address'] } };
  const file = await engine.call('taskFile.write', request);
  const names = [
    file.taskId,
    (await engine.call('report.task', request)).name,
    (await engine.call('report.graph', request)).title,
  ];
  expect(new Set(names)).toEqual(new Set(['claim-[redacted 1]']));
  const written = [file.content];
  for (const edition of ['expert', 'engineer'])
    written.push(...Object.values(await files({ ...request, edition })));
  for (const text of written) expect(text).not.toMatch(/sample|claimant|birch|leeds/i);
  expect(file.content).toContain('search?name=[redacted 1]&addr=[redacted 2]');
  expect(file.content).toContain('[redacted 1]_passport.pdf: valid');
});
