import { expect, test } from 'vitest';
import { writeHtml } from '../../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../../shared/export/report/markdown.ts';
import { reportsOn, taskSaying } from './reports.ts';

const CONTROLS = '\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200e\u200f\u061c';

test('no control of direction passes from a log into a report', async () => {
  const text = `pay${CONTROLS}fdp`;
  const { engine, files, conclude } = await reportsOn(taskSaying(text), text, `${text}.jsonl`);
  await conclude(text, `retell ${text}`, { type: 'field', field: text });
  const audit = await engine.call('report.hotspots', { filter: {} });
  const written = [writeHtml(audit), writeMarkdown(audit)];
  for (const edition of ['expert', 'engineer'])
    written.push(...Object.values(await files({ edition, settings: { watch: [text] } })));
  for (const file of written) {
    expect(file).toContain('payfdp');
    expect(file).not.toMatch(/\p{Bidi_Control}/u);
  }
});

function documentOf(...blocks) {
  const sections = [{ title: 's', blocks }];
  return { language: 'en', kind: 'k', title: 't', byline: [], sections, footer: 'f' };
}

test('right-to-left text keeps its letters, joiners and marks', () => {
  const text = 'שלום\u200f 12, می\u200cخواهم';
  const report = documentOf({ type: 'paragraph', text: `\u202e${text}` });
  for (const file of [writeHtml(report), writeMarkdown(report)]) {
    expect(file).toContain(text);
    expect(file).not.toContain('\u202e');
  }
});

test('what a control kept apart does not become Markdown', () => {
  const written = writeMarkdown(
    documentOf(
      { type: 'paragraph', text: 'www\u202e.a\u202e.test' },
      { type: 'code', text: '`\u202e``' },
    ),
  );
  expect(written).toContain('`www.a.test`\n\n````\n```\n````');
});
