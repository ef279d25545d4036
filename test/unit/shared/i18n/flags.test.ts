import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUES } from '../../../../shared/i18n/catalogue.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { wordsFor } from '../../../../shared/i18n/words.ts';

const FLAG = /(?<![\w-])--[a-z]|\{flags\}/;
const OF_THE_COMMAND_LINE = /(?:^|\.)cli\./;

/** No control could stand in for these: each is about a command. */
const ABOUT_A_COMMAND = [
  'host.bad-options', // Answers a flag that the user has just typed.
  'live.follower.browser', // A browser cannot name a file on the server's disk.
  'report.reproduce-in-workspace', // In the report, for whoever repeats it.
];

const root = join(import.meta.dirname, '../../../..');
const sourceOf = (patterns, exclude = []) =>
  globSync(patterns, { cwd: root, exclude })
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n');

test.each(['en', 'zh'])('no sentence that the window can show names a flag (%s)', (language) => {
  const inCommandLine = sourceOf(['electron/cli/**/*.ts']);
  const elsewhere = sourceOf(
    ['{electron,importers,renderer,shared}/**/*.{ts,tsx}'],
    ['electron/cli/**', 'shared/i18n/{en,zh}/**'],
  );
  const onlyInCommandLine = (key) =>
    (OF_THE_COMMAND_LINE.test(key) || inCommandLine.includes(`'${key}'`)) &&
    !elsewhere.includes(`'${key}'`);
  const shown = Object.entries(CATALOGUES[language])
    .filter(([key, pattern]) => FLAG.test(pattern) && !onlyInCommandLine(key))
    .map(([key]) => key);
  expect(shown.sort()).toEqual(ABOUT_A_COMMAND);
});

test('the command line adds the flag, also inside another sentence', () => {
  const note = (scale) => message('reading.confidence-range', { key: 'c', value: '120', scale });
  const said = (words, scale) => words.text('cli.in-file', { file: 'a', note: note(scale) });
  expect(said(wordsFor('en'), 'unit')).toBe('a: “c” is 120, outside the range of 0 to 1.');
  expect(said(wordsFor('en', 'cli'), 'unit')).toBe(
    'a: “c” is 120, outside the range of 0 to 1. If this file’s numbers are percentages, use --scale percent.',
  );
  expect(said(wordsFor('en', 'cli'), 'percent')).toMatch(/0 to 100\.$/);
});
