import { expect, test } from 'vitest';
import { embeddedJson } from '../../../shared/base/json.ts';
import { requestOf, span } from '../../integration/engine/live/spans.ts';
import { read } from './reading.ts';

const record = (members) => `{"task_id":"t","event_id":"a",${members}}`;

test.each(['1e999', '-1.5E+400', `${'9'.repeat(400)}.5`])(
  'a confidence too large to hold is quoted as written (%#)',
  async (number) => {
    const { causes } = await read(record(`"confidence": ${number}`));
    expect(causes[0]).toContain(`“confidence” is ${number.slice(0, 60)}`);
  },
);

test('such a number is kept as written wherever it stands', async () => {
  const { events, warnings } = await read(record('"cost":1e999,"output":[1e999,1e300,"1e999]"]'));
  expect(events[0].output).toEqual(['1e999', 1e300, '1e999]']);
  expect(warnings[0]).toContain('could not be read: “1e999”');

  const request = requestOf([span(1, { confidence: 7 })]).replace(':7}', ':1e999}');
  expect((await read(request)).events[0].extra.unread_confidence).toBe('1e999');

  expect(embeddedJson('{"sum": 1e999}', 'as-text')).toEqual({ sum: '1e999' });
  expect(embeddedJson('{"sum": 1e999}')).toBeUndefined();
  expect(embeddedJson('{"sum": 1e300, "id": "3e456"}')).toEqual({ sum: 1e300, id: '3e456' });
});
