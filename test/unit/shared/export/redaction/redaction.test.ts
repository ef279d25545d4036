import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { memorySource, readAll } from '../../../../../importers/index.ts';
import { analyseTask } from '../../../../../shared/analysis/analyse.ts';
import { explainDecision } from '../../../../../shared/task/explain/explain.ts';
import { previewRedaction } from '../../../../../shared/export/redaction/preview.ts';
import { redactorFor, redactTask } from '../../../../../shared/export/redaction/redact-task.ts';
import { PATTERNS, redactionSchema } from '../../../../../shared/export/redaction/redaction.ts';
import { DEFAULT_SETTINGS, settingsSchema } from '../../../../../shared/model/settings/settings.ts';
import { viewTask } from '../../../../../shared/task/view/task-view.ts';

// Every name and number here is invented.
const choose = (choices) => redactionSchema.parse(choices);
const ALL_PATTERNS = choose({ patterns: [...PATTERNS] });
const taskWith = (keys) =>
  analyseTask([{ id: 'a', kind: 'input', status: 'ok', ...keys }], DEFAULT_SETTINGS);
const scrub = (text) => redactorFor(taskWith({}), ALL_PATTERNS).text(text);
const outputOf = (output, fields) =>
  redactTask(taskWith({ output }), choose({ fields })).events[0].output;
const everything = (task) =>
  JSON.stringify(
    [task, explainDecision(task), viewTask({ namespace: '', id: 't' }, task)],
    (_, v) => (v instanceof Map ? [...v] : v),
  );

test.each([
  ["Write to 'ann.o'neil+x@mail.example.org'.", "Write to '[email 1]'."],
  ['邮箱是ａｎｎ＠ｅｘａｍｐｌｅ．ｃｏｍ请回复', '邮箱是[email 1]请回复'],
  ['?to=ann%40example.com&x', '?to=[email 1]&x'],
  [
    '电话13812345678或１３８ １２３４ ５６７８或+86 138-1234-5678',
    '电话[phone 1]或[phone 1]或[phone 1]',
  ],
  ['(415) 555-0132, +44 20 7946 0958, 010-12345678', '[phone 1], [phone 2], [phone 3]'],
  ['my phone is 4155550132', 'my phone is [phone 1]'],
  ['卡号6222021234567890123，4111 1111 1111 1111', '卡号[card 1]，[card 2]'],
  ['身份证11010519491231002X号，１１０１０５１９４９１２３１００２ｘ', '身份证[id 1]号，[id 1]'],
  ['SSN 078-05-1120, NI QQ 12 34 56 C', 'SSN [id 1], NI [id 2]'],
  ['{"id":110105194912310021,"n":2}', '{"id":"[id 1]","n":2}'],
  ['138\u200b1234\u20115678', '[phone 1]'],
])('%s', (text, redacted) => expect(scrub(text)).toBe(redacted));

test.each([
  '2025-03-01T09:00:00+08:00',
  'at 1740819600000 and 1740819600000000000',
  '0.5500000000000001 of 86000',
  'react@19.1.0',
  '7c1e9a4f0512345678b3d2aa90cc',
  '{ "a": 1 }',
])('%s is left alone', (text) => expect(scrub(text)).toBe(text));

test('a chosen field goes at any depth, in JSON inside text, and where it is quoted', () => {
  const output = {
    deep: [{ fullName: 'Ann Li' }],
    held: JSON.stringify({ again: JSON.stringify({ full_name: { first: '李雷' } }) }),
    prose: `Result: {'full_name': 'Bo', 'n': 1} and {"full_name": "Cut sho`,
    said: 'ANN  LI met Bo by the boat, 和李雷, and \\u674e\\u96f7.',
  };
  expect(outputOf(output, ['full_name'])).toEqual({
    deep: [{ fullName: '[redacted 1]' }],
    held: JSON.stringify({ again: JSON.stringify({ full_name: '[redacted 2]' }) }),
    prose: `Result: {'full_name': '[redacted 3]', 'n': 1} and {"full_name": "[redacted 4]`,
    said: '[redacted 1] met [redacted 3] by the boat, 和[redacted 5], and [redacted 5].',
  });
});

test('a path chooses a key only beneath another, and a number goes however it is grouped', () => {
  const output = { user: { pay: 86000 }, firm: { pay: 7 }, said: '£86,000, not 186000' };
  expect(outputOf(output, ['user.pay'])).toEqual({
    user: { pay: '[redacted 1]' },
    firm: { pay: 7 },
    said: '£[redacted 1], not 186000',
  });
});

test('a caveat that was cut short in the middle of a secret loses that end', () => {
  const task = taskWith({ caveats: [`Perhaps ${'so '.repeat(20)}ring 138 1234 5…`] });
  expect(redactTask(task, ALL_PATTERNS).events[0].caveats[0]).toMatch(/^Perhaps [so ]+…$/);
});

test('the preview counts, shows before and after, and names a field that is not there', () => {
  const task = taskWith({ output: 'Mail a@example.com now', fields: { to: 'A@example.com' } });
  expect(previewRedaction(task, choose({ patterns: ['email'], fields: ['nmae'] }))).toEqual({
    caught: [
      {
        kind: 'email',
        values: 1,
        places: 2,
        examples: [{ lead: 'Mail ', before: 'a@example.com', after: '[email 1]', trail: ' now' }],
      },
    ],
    keys: ['output', 'to'],
    unmatched: ['nmae'],
    unmatchedPatterns: [],
  });
});

test('without payloads the injury claim keeps its findings and loses its words', async () => {
  const path = 'assets/samples/injury-claim.jsonl';
  const { tasks } = await readAll(memorySource(path, readFileSync(path)), {});
  const task = analyseTask([...tasks.values()][0].events, DEFAULT_SETTINGS);
  const before = everything(task);
  const redacted = redactTask(task, choose({ payloads: true }));
  expect(redacted.judgements).toEqual(task.judgements);
  expect(redacted.knowledge.statuses).toEqual(task.knowledge.statuses);
  expect(redacted.findings.map(({ rule }) => rule)).toEqual(task.findings.map(({ rule }) => rule));
  for (const words of ['scaffolding', 'wrist fracture', '86000', '"ordinary"'])
    expect(everything(redacted)).not.toContain(words);
  expect(everything(task)).toBe(before);
});

test('long runs that could make a search quadratic are read to their end', () => {
  const { text } = redactorFor(
    taskWith({ fields: { name: `${'a'.repeat(500)}b` } }),
    choose({ patterns: [...PATTERNS], fields: ['name'] }),
  );
  for (const run of ['a', '1', '\\', 'a@', 'a.', '"name":[', '字', ' ', '['])
    expect(text(`a@example.com ${run.repeat(100_000)}`)).toMatch(/^\[email 1\]/);
});

const digits = (length) => fc.stringMatching(new RegExp(`^[1-9]{${length}}$`));
const secrets = fc.oneof(
  fc.stringMatching(/^zq[a-z]{6,12}$/).map((name) => `${name}@example.org`),
  digits(9).map((rest) => `13${rest}`),
  digits(15).map((rest) => `4${rest}`),
  digits(4).map((rest) => `11010519491231${rest}`),
  fc.stringMatching(/^Zq[a-z]{4,40} [a-z]{4,40}$/),
);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

test('redacted text is nowhere in the output, not even its start', async () => {
  const padding = fc.stringMatching(/^[a-p ，号码]{0,130}[ ，号]$/);
  await fc.assert(
    fc.property(secrets, padding, fc.boolean(), (secret, lead, wide) => {
      const said = `${lead}${wide ? fullWidth(secret) : secret}。`;
      const held = JSON.stringify({ [said]: [JSON.stringify({ said })] });
      const named = secret.startsWith('Zq') ? { who: secret } : {};
      const citation = { id: said, text: said, about: [said] };
      const common = {
        ...Object.fromEntries(
          ['agent', 'toAgent', 'name', 'version', 'itemId', 'requestId', 'writtenKind'].map(
            (key) => [key, said],
          ),
        ),
        status: 'ok',
        input: held,
        output: { said, ...named },
        evidence: [citation],
        counterEvidence: [citation],
        alternatives: [{ label: said, confidence: 0.4 }],
        extra: { [said]: said },
        writes: [said],
        asserts: ['other'],
      };
      const events = [
        { ...common, id: said, kind: 'input', fields: { [said]: said }, parentIds: [`${said}?`] },
        { ...common, id: 'b', kind: 'reasoning', parentIds: [said], confidence: 0.4 },
        { ...common, id: 'c', kind: 'decision', parentIds: ['b'], confidence: 0.95 },
        { ...common, id: 'd', kind: 'review', parentIds: ['c'], caveats: [said] },
      ];
      events[2].fields = { [said]: `${said}!` };
      events[3].review = { action: said, reviewer: said, decision: said, reasonTag: said };
      const terms = { [said]: said };
      const settings = settingsSchema.parse({
        watch: [said],
        steps: { [said]: { about: [said] } },
        glossary: { steps: terms, fields: terms, values: terms },
      });
      const rulings = [
        { eventId: 'c', rule: 'field-changed', field: said, verdict: 'confirmed', reason: said },
      ];
      const task = analyseTask(events, settings, [], { rulings });
      const redactor = redactorFor(task, { ...ALL_PATTERNS, fields: ['who'] });

      const written = (everything(redactor.task) + redactor.text(said)).normalize('NFKC');
      expect(written).not.toContain(secret.slice(0, 6));
      expect(written).not.toContain(secret.slice(-6).replace('le.org', '@example'));
      expect(task.findings.map(({ rule }) => rule)).toContain('field-changed');
      expect(redactor.task.findings).toHaveLength(task.findings.length);
    }),
    { numRuns: 60 },
  );
});
