// Invented, seeded runs of an agent, as lists of messages in OpenAI's form.
import { seeded } from './generate.ts';

const SYLLABLES = 'ba co de fi gu ha je ki lo mu na pe ri so tu va we yo st nd'.split(' ');
const CODE_CHARACTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ0123456789';

/** Invents text, ids and records. */
export function inventor(seed) {
  const random = seeded(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const repeat = (count, make) => Array.from({ length: count }, make);
  const words = repeat(5000, () => repeat(1 + below(4), () => pick(SYLLABLES)).join(''));
  const word = () => words[Math.floor(random() ** 3 * words.length)];
  function text(length) {
    let written = word();
    while (written.length < length) written += `${pick('           ,.').trim()} ${word()}`;
    return `${written}.`;
  }
  const code = (length) => repeat(length, () => pick(CODE_CHARACTERS)).join('');
  return { random, below, pick, repeat, word, text, code };
}

function exchange(id, name, input, result, content = null) {
  const call = { id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
  return [
    { role: 'assistant', content, tool_calls: [call] },
    { role: 'tool', tool_call_id: id, content: result },
  ];
}

/** One request, and then a search in every turn. Each turn adds about 1,000 characters. */
export function searchLoop(turns) {
  const { below, text } = inventor(1);
  const messages = [{ role: 'user', content: text(200) }];
  for (let turn = 0; turn < turns; turn++) {
    const thought = `${text(200)} Confidence: 0.${50 + below(50)}`;
    messages.push(...exchange(`call_${turn}`, 'search', { q: text(30) }, text(800), thought));
  }
  return messages;
}

function booking({ below, pick, repeat, word, code }, id, user) {
  const date = () => `2025-0${1 + below(9)}-${10 + below(18)}`;
  return {
    booking_id: id,
    user_id: user,
    cabin: pick(['economy', 'business']),
    legs: repeat(1 + below(5), () => ({
      origin: code(3),
      destination: code(3),
      number: `RW${100 + below(300)}`,
      date: date(),
      price: 50 + below(900),
    })),
    passengers: repeat(1 + below(3), () => ({ first: word(), last: word(), born: date() })),
    payments: [{ payment_id: `card_${1e6 + below(9e6)}`, amount: 100 + below(3000) }],
    created_at: `${date()}T10:${10 + below(50)}:00`,
    baggage: below(4),
    insurance: pick(['yes', 'no']),
  };
}

/**
 * Conversations of a help desk, of the sizes of tau-bench's: 6,000 characters of instructions, and
 * on average twelve model calls and six tool calls, with some 640 characters of JSON a result.
 */
export function supportRuns(count) {
  const invent = inventor(2);
  const { random, below, pick, repeat, word, text, code } = invent;
  const instructions = repeat(40, () => `- ${text(145)}`).join('\n');
  return repeat(count, () => {
    const user = `${word()}_${word()}_${1000 + below(9000)}`;
    const bookings = repeat(4, () => code(6));
    const messages = [
      { role: 'system', content: instructions },
      { role: 'user', content: `${text(60)} I am ${user}, with ${bookings.join(', ')}.` },
    ];
    for (let calls = 4 + below(10) + below(random() < 0.5 ? 16 : 2); calls > 1; calls--) {
      const id = pick(bookings);
      if (random() < 0.52) {
        const name = pick(['get_booking', 'get_booking', 'search_legs', 'update_booking']);
        const result =
          random() < 0.06 ? `Error: ${text(50)}` : JSON.stringify(booking(invent, id, user));
        const input = { booking_id: id, user_id: user, cabin: 'economy' };
        messages.push(...exchange(`call_${code(24)}`, name, input, result));
      } else {
        const reply = `${text(below(300))} Booking ${id} costs $${100 + below(900)}. ${text(120)}`;
        messages.push({ role: 'assistant', content: reply }, { role: 'user', content: text(95) });
      }
    }
    return [...messages, { role: 'assistant', content: text(200) }];
  });
}
