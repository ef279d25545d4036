import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { TOKENS } from '../../../../shared/export/report/colours.ts';
import { writeMarkdown } from '../../../../shared/export/report/markdown.ts';
import { writeMermaid } from '../../../../shared/export/report/mermaid.ts';
import {
  REPLAY_SCRIPT,
  REPLAY_SCRIPT_HASH,
} from '../../../../shared/export/report/replay-script.ts';
import { reportsOnMarkup } from './reports.ts';

const drawn = (markdown) =>
  micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
const tagsIn = (html) => [...html.matchAll(/<([a-z]\w*)/gi)].map(([, name]) => name);
const textIn = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');

test('any text comes out of Markdown as the same text, and as nothing else', async () => {
  const pieces = [
    ...'\\`*_[]()<>&|~#!$-+=.:@/1aw \n\t伤',
    '    ',
    '```',
    '---',
    '1. ',
    'www.',
    'http://',
    'a.test',
    '&lt;',
    '<b>',
    '[x]',
    '[^1]',
    'mailto:',
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 10 })
    .map((parts) => parts.join(''))
    .filter((text) => text.trim());
  await fc.assert(
    fc.property(texts, (text) => {
      const blocks = [
        { type: 'paragraph', text },
        { type: 'paragraph', text: { text, style: 'strong' } },
        { type: 'list', items: [text] },
        { type: 'table', label: '', columns: [{ title: text }], rows: [[{ text, style: 'code' }]] },
      ];
      const html = drawn(
        writeMarkdown({
          language: 'en',
          kind: text,
          title: text,
          byline: [],
          sections: [{ title: text, blocks }],
          footer: text,
        }),
      );
      expect(
        tagsIn(html)
          .filter((tag) => tag !== 'code')
          .join(' '),
      ).toBe('h1 p h2 p p strong ul li table thead tr th tbody tr td hr p');
      expect(textIn(html).replace(/\s/g, '')).toBe(text.replace(/\s/g, '').repeat(9));
    }),
    { numRuns: 600 },
  );
});

test.each(['expert', 'engineer'])(
  'markup in every field stays text in the %s’s Markdown',
  async (edition) => {
    const html = drawn((await (await reportsOnMarkup()).files({ edition })).md);
    const ours = /^(h[123]|p|ul|li|strong|code|pre|table|thead|tbody|tr|th|td|hr)$/;
    expect(tagsIn(html).filter((tag) => !ours.test(tag))).toEqual([]);
    expect(tagsIn(html).filter((tag) => tag === 'h1')).toHaveLength(1);
    expect(html).toContain('<code class="language-mermaid">');
    expect(textIn(html)).toContain('Noted <img src=x onerror=a()></svg></pre><script>');
  },
);

test('a diagram has each step with its mark, and dashes an inferred edge', () => {
  const step = (state, title, rest) => ({ shape: 'step', state, title, subtitle: '', ...rest });
  const cards = [
    step('low', 'Classify', { figure: '55%' }),
    step('laundering', 'Summarise', { remark: { text: 'no new evidence' } }),
  ];
  expect(writeMermaid({ cards, edges: [{ from: 0, to: 1, inferred: true }] })).toContain(
    'n0("<b>◆ Classify · 55#37;</b>")\n  n1("<b>▲ Summarise</b><br>no new evidence")\n  n0 -.-> n1\n',
  );
});

test('any title enters a diagram as letters and numbered signs alone', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[!-~°¶伤]{1,60}$/), (title) => {
      const diagram = writeMermaid({ cards: [{ shape: 'step', state: 'high', title }], edges: [] });
      const [, label] = /n0\("<b>(.*)<\/b>"\)/.exec(diagram);
      expect(label).toMatch(/^(?:[a-z\d,伤]|#\d+;)+$/i);
      expect(label.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(title);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the policy names the script by its hash', () => {
  expect(REPLAY_SCRIPT_HASH).toBe(createHash('sha256').update(REPLAY_SCRIPT).digest('base64'));
});

test('a report has the window’s colours', () => {
  const css = readFileSync('renderer/ui/tokens.css', 'utf8');
  for (const [name, [light, dark]] of Object.entries(TOKENS))
    expect(css).toContain(
      `--${name}: ${light === dark ? light : `light-dark(${light}, ${dark})`};`,
    );
});
