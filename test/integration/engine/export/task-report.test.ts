import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chain } from '../../cli/run-cli.ts';
import { userError } from '../scratch.ts';
import { INJURY_CLAIM, reportsOn, taskSaying } from './reports.ts';

const injuryClaim = () => reportsOn(INJURY_CLAIM, 'injury-claim');

test('the injury claim’s report says what was decided, why it was wrong, where, and what was missing', async () => {
  const { files, conclude } = await injuryClaim();
  await conclude('the second page', 'summarise', { type: 'field', field: 'claim_type' });
  const { html, md } = await files();
  for (const file of [html, md]) {
    for (const wanted of [
      'Deny: insufficient evidence',
      'Do not rely on it',
      '“Identify claim type” was only 55 in 100 sure. With nothing new to go on, “Summarise case” claimed 93 in 100.',
      'Page 2 of the hospital record (disability assessment) is unreadable',
      'Noted the second page',
      'Caused by the second page',
      'Because the second page',
      'The safeguard that was tried',
      createHash('sha256').update(readFileSync(INJURY_CLAIM)).digest('hex'),
    ])
      expect(file).toContain(wanted);
    expect(file).not.toMatch(/claim\\?_type|assets.samples|was redacted/);
  }
  expect((await files({ language: 'zh' })).html).toMatch(/<html lang="zh">.*决策报告/s);
});

test('the expert’s edition follows the glossary, also in the graph; the engineer’s keeps ids and settings', async () => {
  const { files } = await injuryClaim();
  const glossary = {
    steps: { 'Summarise case': 'File note' },
    fields: { claim_type: 'cover' },
    values: { ordinary: 'everyday' },
  };
  const expert = await files({ settings: { glossary } });
  for (const file of Object.values(expert)) {
    expect(file).toContain('File note');
    expect(file).not.toContain('Summarise case');
  }
  expect(expert.svg).toContain('cover: injury → everyday');
  expect(expert.md).not.toMatch(/[{}]|triage|inflated|launder/i);

  const { md } = await files({ edition: 'engineer', settings: { rise: 0.2 } });
  for (const wanted of ['`triage`', '`inflated`', '"rise": 0.2']) expect(md).toContain(wanted);
});

test('a dismissed finding is listed with its reason, and a chosen decision is the one explained', async () => {
  const { files, edit } = await injuryClaim();
  const finding = { eventId: 'summarise', rule: 'inflated', field: '' };
  await edit({
    kind: 'ruling',
    finding,
    ruling: { verdict: 'dismissed', reason: 'Checked by phone' },
  });
  const { md } = await files({ stepId: 'triage' });
  expect(md).toContain('**Dismissed** · Checked by phone');
  expect(md).toContain('**automatic**');
  await expect(files({ stepId: 'nowhere' })).rejects.toMatchObject(userError('report.no-step'));
});

test('a task with no confidence is never called clean', async () => {
  const events = chain('silent', 3).map((event) => ({ ...event, confidence: undefined }));
  const { md } = await (await reportsOn(events, 'silent')).files();
  expect(md).toContain('### Cannot tell');
  expect(md).toContain('whether it lost any doubt cannot be told');
});

test.each([
  ['a pattern', 'zq@example.test', { patterns: ['email'] }],
  ['a field', 'Zqoe Quux', { fields: ['holder'] }],
])('what %s redacts is in no format', async (_, secret, redaction) => {
  const { files, conclude } = await reportsOn(taskSaying(secret), secret, `${secret}.jsonl`);
  await conclude(secret, `retell ${secret}`, { type: 'field', field: secret });
  const settings = { watch: [secret], glossary: { values: { other: secret } } };
  for (const edition of ['expert', 'engineer']) {
    for (const file of Object.values(await files({ edition }))) expect(file).toMatch(/zq/i);
    const redacted = await files({ edition, redaction, settings });
    for (const file of Object.values(redacted)) expect(file).not.toMatch(/zq|quux/i);
    expect(redacted.html).toContain('This report was redacted');
  }
});

test('with all payloads redacted, the chain and its figures stay', async () => {
  const { files } = await injuryClaim();
  for (const edition of ['expert', 'engineer'])
    for (const file of Object.values(await files({ edition, redaction: { payloads: true } }))) {
      expect(file).not.toMatch(/scaffolding|wrist|insufficient|unreadable|86000/i);
      expect(file).toContain('93%');
    }
});

test('20,000 steps with thousands of findings make a small report that says what it leaves out', async () => {
  const events = chain('long', 20_000).map((event, index) => ({
    ...event,
    confidence: index % 10 === 0 ? 0.5 : 0.9,
    evidence: index % 10 === 0 ? [`Document ${index}`] : undefined,
    caveats: index % 10 === 0 ? [`Gap ${index}`] : undefined,
    fields: { count: index },
  }));
  const { html, md, svg } = await (await reportsOn(events, 'long')).files({ edition: 'engineer' });
  for (const file of [html, md, svg]) expect(file.length).toBeLessThan(200_000);
  expect(html).toMatch(/19,9\d\d of the 20,000 steps are folded/);
  expect(md).toMatch(/19,9\d\d of the 20,000 steps are left out/);
  expect(md).toMatch(/\d,\d{3} more are left out of this report/);
}, 120_000);
