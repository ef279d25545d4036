import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  add,
  countBelow,
  forEachNotIn,
  has,
  remove,
  sizeOf,
  spanFor,
  union,
} from '../../../../shared/base/index-set.ts';
import { firstAtLeast, lowest, NOT_FOUND, without } from '../../../../shared/base/set-search.ts';

const rising = (members) => [...members].sort((a, b) => a - b);

function membersOf(set, span, other = null) {
  const members = [];
  forEachNotIn(set, other, span, (member) => members.push(member));
  return members;
}

/** Sets that grow from one another, each beside the plain set that it should equal. */
function families(capacity) {
  const span = spanFor(capacity);
  const edit = fc.record({
    from: fc.tuple(fc.nat(), fc.nat()),
    added: fc.array(fc.nat(capacity - 1), { maxLength: 60, size: 'max' }),
    removed: fc.array(fc.nat(capacity - 1)),
  });
  return fc.array(edit, { minLength: 2 }).map((edits) => {
    const family = [{ set: null, plain: new Set() }];
    for (const { from, added, removed } of edits) {
      const [a, b] = from.map((index) => family[index % family.length]);
      let set = union(a.set, b.set);
      const plain = new Set([...a.plain, ...b.plain, ...added]);
      for (const member of added) set = add(set, member, span);
      for (const member of [...removed, ...added.slice(0, 3)]) {
        set = remove(set, member, span);
        plain.delete(member);
      }
      family.push({ set, plain });
    }
    return family;
  });
}

const CAPACITIES = [1, 32, 33, 256, 257, 2049];
const RUNS = { seed: 1, numRuns: 40 };

it.each(CAPACITIES)('behaves as a plain set that never changes, under %i', async (capacity) => {
  const span = spanFor(capacity);
  const agrees = fc.property(families(capacity), fc.nat(capacity - 1), (family, probe) => {
    const last = family.at(-1);
    for (const { set, plain } of family) {
      const members = rising(plain);
      expect(membersOf(set, span)).toEqual(members);
      expect(sizeOf(set)).toBe(members.length);
      expect(set === null).toBe(members.length === 0);
      expect(has(set, probe, span)).toBe(plain.has(probe));
      expect(membersOf(set, span, last.set)).toEqual(
        members.filter((each) => !last.plain.has(each)),
      );
      for (const limit of [0, probe, 31, 32, capacity]) {
        const below = members.filter((each) => each < limit).length;
        expect([countBelow(set, limit, span), firstAtLeast(members, limit)]).toEqual([
          below,
          below,
        ]);
      }
    }
  });
  await fc.assert(agrees, RUNS);
});

it.each(CAPACITIES)(
  'searches as a plain scan does, remembered or not, under %i',
  async (capacity) => {
    const span = spanFor(capacity);
    const scopes = fc.uniqueArray(fc.nat(capacity - 1), { maxLength: 40, size: 'max' }).map(rising);
    const agrees = fc.property(families(capacity), scopes, (family, scope) => {
      const general = { score: (member) => (member % 3 === 0 ? Infinity : member % 7) };
      const only = (member) => (scope.includes(member) ? member % 2 : Infinity);
      const searches = [
        general,
        { scope: [scope], score: only },
        {
          scope: [scope],
          elsewhere: general,
          score: (member) => (scope.includes(member) ? 4 : general.score(member)),
        },
      ];
      const removals = [{ ...general }, { scope: [scope], score: only }];
      for (const { set, plain } of [...family, ...family]) {
        for (const search of searches) {
          const matches = [...plain].filter((member) => search.score(member) < Infinity);
          matches.sort((a, b) => search.score(a) - search.score(b) || b - a);
          expect(lowest(set, search, span)).toBe(matches[0] ?? NOT_FOUND);
        }
        for (const search of removals) {
          const rest = rising(plain).filter((member) => search.score(member) === Infinity);
          expect(membersOf(without(set, search, span), span)).toEqual(rest);
        }
      }
    });
    await fc.assert(agrees, RUNS);
  },
);
