import { expect, test } from 'vitest';
import { read } from '../reading.ts';

const HEADER = 'task_id,event_id,output\n';
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const filler = (rows) =>
  Array.from({ length: rows }, (_, n) => `t,f${n},${'plain '.repeat(200)}\n`).join('');

/** For the encodings that have a byte for each letter. */
function encode(text, encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, n) => n));
  return [...text].map((letter) => letters.indexOf(letter));
}

test.each([
  ['windows-1251', 'Заявка отклонена из-за срока'],
  ['windows-1251', 'Привет'],
  ['windows-1252', 'Sinistre déclaré très tôt – pièces reçues après'],
  ['windows-1252', 'Größe prüfen'],
  ['gb18030', '伤残等级为十级', 'c9cbb2d0b5c8bcb6ceaacaaebcb6'],
  ['shift_jis', '確認しました', '8a6d944682b582dc82b582bd'],
])('a table in %s is read, with a warning: %s', async (encoding, text, hex = '') => {
  const cell = hex ? Buffer.from(hex, 'hex') : encode(text, encoding);
  const { events, warnings } = await read(bytesOf(HEADER, 't,a,', cell, '\n'));
  expect(events[0].output).toBe(text);
  expect(warnings).toEqual([expect.stringMatching(`read as ${encoding}.*--encoding`)]);
});

test('UTF-16 is warned of only where it has no mark', async () => {
  const text = '伤残等级'.repeat(200);
  for (const mark of ['\uFEFF', '']) {
    const little = Buffer.from(`${mark}${HEADER}t,a,${text}\n`, 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16()]) {
      const { events, warnings } = await read(bytes);
      expect([events[0].output, warnings.length]).toEqual([text, mark ? 0 : 1]);
    }
  }
});

test('UTF-8 that is ASCII for its first megabytes stays UTF-8', async () => {
  const { events, warnings } = await read(`${HEADER}${filler(2000)}t,a,é\n`);
  expect([events.at(-1).output, warnings]).toEqual(['é', []]);
});

test('a character that two pieces share is read whole', async () => {
  const start = `${HEADER}t,a,`;
  const { events, warnings } = await read(`${start.padEnd(48 * 1024 - 1, 'x')}伤\n`);
  expect([events[0].output.slice(-2), warnings]).toEqual(['x伤', []]);
});

test('a damaged byte further on is marked, and the rest stays UTF-8', async () => {
  const { events, warnings } = await read(
    bytesOf(HEADER, 't,a,café\n', filler(5), 't,b,x', [0xe9], '\nt,c,thé\n'),
  );
  expect(events.slice(-2).map(({ output }) => output)).toEqual(['x\uFFFD', 'thé']);
  expect(warnings).toEqual([expect.stringContaining('not valid utf-8')]);
});

test('a damaged byte that misleads the detector is warned of, and naming UTF-8 mends it', async () => {
  const bytes = bytesOf(HEADER, 't,a,x', [0xe9], '\nt,b,café\n');
  expect((await read(bytes)).warnings).toEqual([expect.stringContaining('--encoding')]);
  const { events } = await read(bytes, { encoding: 'utf-8' });
  expect(events.map(({ output }) => output)).toEqual(['x\uFFFD', 'café']);
});

test('a table that opens like a binary file is still text', async () => {
  const { events, warnings } = await read(`BMI,${HEADER}22,t,a,é\n`);
  expect([events[0].output, warnings]).toEqual(['é', []]);
});
