import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInstant } from '../../../../shared/model/events/time.ts';

const digits = (max, length = 2) => fc.nat(max).map((n) => String(n).padStart(length, '0'));

test('a common ISO time is read as the platform reads it, or not at all', async () => {
  const date = fc.tuple(digits(9999, 4), digits(13), digits(28));
  const clock = fc.tuple(digits(25), digits(61), digits(61));
  const ending = fc.constantFrom('Z', '.007Z', '.250Z', '+08:00', '.999-03:30');
  await fc.assert(
    fc.property(date, fc.array(fc.tuple(clock, ending), { maxLength: 3 }), (day, times) => {
      for (const [time, end] of times) {
        const written = `${day.join('-')}T${time.join(':')}${end}`;
        expect(readInstant(written)?.ms ?? NaN).toBe(Date.parse(written));
      }
    }),
    { numRuns: 2000 },
  );
});
