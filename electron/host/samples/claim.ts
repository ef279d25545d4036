import type { SeededRandom } from './seeded-random.ts';

/** An invented claim: what is true of it, whoever handles it. */
export interface Claim {
  story: string;
  record: string;
  type: 'injury' | 'ordinary';
  amount: number;
  /** In percent: how often its papers lead to the right type. */
  clarity: number;
}

const MISHAPS = [
  'Slipped on a wet warehouse floor',
  'Knocked off my bicycle at a junction',
  'Caught by a closing loading gate',
  'Tripped on a loose stair at work',
  'Hit by a falling pallet',
  'Thrown forward when the bus braked',
];
const HARMS = [
  ['injury', 'My knee no longer bends fully.', 'torn ligament, lasting stiffness expected'],
  ['injury', 'My back keeps me from lifting.', 'slipped disc, unfit for manual work'],
  ['injury', 'My shoulder has not recovered.', 'torn tendon, reduced movement'],
  ['ordinary', 'My ankle was strapped for a week.', 'sprained ankle, treated and discharged'],
  ['ordinary', 'My arm needed stitches.', 'cut forearm, healed without complication'],
  ['ordinary', 'My ribs were bruised.', 'bruised ribs, rest advised'],
] as const;

export function inventClaim(random: SeededRandom): Claim {
  const [type, complaint, record] = random.pick(HARMS);
  return {
    story: `${random.pick(MISHAPS)}. ${complaint}`,
    record,
    type,
    amount: 100 * (type === 'injury' ? random.whole(120, 780) : random.whole(4, 60)),
    clarity: random.chance(0.45) ? random.whole(56, 79) : random.whole(85, 98),
  };
}

export function payment(amount: number): string {
  return `Pay ${amount}`;
}
