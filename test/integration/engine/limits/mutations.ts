import * as fc from 'fast-check';

/** More runs, or other ones: `INQUEST_RUNS=5000 INQUEST_SEED=7`. */
export const runs = (usual) => ({
  endOnFailure: true,
  seed: Number(process.env.INQUEST_SEED ?? 8),
  numRuns: Number(process.env.INQUEST_RUNS ?? usual),
});

export const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'hasOwnProperty'];

/** What a log must never add to or change. */
export const builtIns = () =>
  [Object, Object.prototype, Array.prototype, Function.prototype, Object.prototype.toString].map(
    (object) => Reflect.ownKeys(object).map((key) => Object.getOwnPropertyDescriptor(object, key)),
  );

const POLLUTING = '{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}}}';
const odd = fc.oneof(
  fc.constantFrom(...INHERITED),
  fc.constantFrom(null, true, 0, -1, 0.5, 1e308, -1e18, '', ' ', '\ud800', '9'.repeat(30)),
  fc
    .constantFrom('[]', '{}', '[null]', '[[]]', '[{}]', POLLUTING, '{"toString":1,"length":1e9}')
    .map((text) => JSON.parse(text)),
  // Many formats hold JSON inside a text.
  fc.constantFrom(
    'null',
    '[null]',
    '{',
    POLLUTING,
    `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Spreads evenly over any length: fast-check favours the ends of a range. */
const spot = fc.noBias(fc.nat(2 ** 30));

export const edits = fc.array(
  fc.record({
    how: fc.constantFrom(
      'swap',
      'swap',
      'swap-all',
      'drop',
      'drop-all',
      'rename',
      'nest',
      'copy',
      'alias',
    ),
    at: spot,
    from: spot,
    value: odd,
    name: fc.constantFrom(...INHERITED),
  }),
  { minLength: 1, maxLength: 5 },
);

function placesIn(parent, places = []) {
  for (const [key, value] of Object.entries(parent)) {
    places.push({ parent, key, value });
    if (value && typeof value === 'object') placesIn(value, places);
  }
  return places;
}

const put = (parent, key, value) =>
  Object.defineProperty(parent, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

/** A copy of the records with values swapped, keys dropped, and inherited names as keys and ids. */
export function mutated(records, changes) {
  const copy = structuredClone(records);
  for (const { how, at, from, value, name } of changes) {
    const places = copy.flatMap((record) => placesIn(record));
    if (places.length === 0) break;
    const place = places[at % places.length];
    const chosen = places.filter((other) =>
      how === 'alias'
        ? other.value === place.value
        : how.endsWith('-all')
          ? other.key === place.key
          : other === place,
    );
    for (const { parent, key, value: old } of chosen) {
      if (how.startsWith('swap')) put(parent, key, value);
      else if (how === 'alias') put(parent, key, name);
      else if (how === 'copy') put(parent, key, places[from % places.length].value);
      else Reflect.deleteProperty(parent, key);
      if (how === 'rename') put(parent, name, old);
      if (how === 'nest') put(parent, `${key}.${name}.polluted`, old);
    }
  }
  return copy;
}

export const damage = fc.array(
  fc.record({
    at: spot,
    length: fc.constantFrom(0, 1, 1, 7, 300, Infinity),
    bytes: fc.oneof(
      fc.constantFrom('', ...'{}[]",\\\n\r').map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 4 }),
    ),
  }),
  { minLength: 1, maxLength: 4 },
);

/** A copy with stretches cut out or written over. */
export function damaged(whole, cuts) {
  return cuts.reduce((rest, { at, length, bytes }) => {
    const start = at % (rest.length + 1);
    return Buffer.concat([rest.subarray(0, start), bytes, rest.subarray(start + length)]);
  }, whole);
}
