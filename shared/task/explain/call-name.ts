import { wordsOf } from '../../model/events/effect.ts';

const VERBS = [
  'add',
  'approve',
  'book',
  'cancel',
  'change',
  'close',
  'create',
  'delete',
  'edit',
  'exchange',
  'pay',
  'publish',
  'refund',
  'reject',
  'remove',
  'reschedule',
  'return',
  'save',
  'send',
  'submit',
  'update',
  'upload',
  'write',
] as const;
const THINGS = [
  'account',
  'appointment',
  'booking',
  'certificate',
  'comment',
  'document',
  'email',
  'event',
  'file',
  'flight',
  'invoice',
  'issue',
  'message',
  'order',
  'payment',
  'record',
  'refund',
  'reservation',
  'subscription',
  'todo',
  'user',
] as const;
const PARTS = [
  'address',
  'baggage',
  'flights',
  'items',
  'passengers',
  'payment',
  'status',
] as const;

/** What a tool's name says it does, as in `update_reservation_flights`. */
export interface CallName {
  verb: (typeof VERBS)[number];
  /** Absent where the name is only a verb. */
  thing?: (typeof THINGS)[number];
  part?: (typeof PARTS)[number];
}

const SYNONYMS = new Map([
  ['modify', 'change'],
  ['post', 'publish'],
  ['baggages', 'baggage'],
  ['mail', 'email'],
  ['todos', 'todo'],
]);
const FILLERS = new Set(['a', 'an', 'the', 'new', 'pending', 'delivered', 'multi', 'tool']);

function among<Word extends string>(known: readonly Word[], word?: string): Word | undefined {
  return known.find((one) => one === word);
}

/** Every word must be known, since one more can turn the sense round, as in `undo_cancel_order`. */
export function readCallName(name: string): CallName | undefined {
  if (/[^ -~]/.test(name)) return undefined;
  const words = wordsOf(name)
    .filter((word) => !FILLERS.has(word))
    .map((word) => SYNONYMS.get(word) ?? word);
  if (words.length === 2 && !among(VERBS, words[0])) words.reverse();
  const [verb, thing, part] = [
    among(VERBS, words[0]),
    among(THINGS, words[1]),
    among(PARTS, words[2]),
  ];
  if (!verb || [verb, thing, part].filter(Boolean).length < words.length) return undefined;
  const booksABooking = verb === 'book' && (thing === 'reservation' || thing === 'booking');
  return { verb: booksABooking && !part ? 'create' : verb, thing, part };
}

export function handsToPerson(name: string): boolean {
  return wordsOf(name).some((word) => /^(?:humans?|person|staff)$/.test(word));
}
