import { seeded } from './generate.ts';

const ITEMS = 500;
const START = Date.parse('2025-03-01T02:00:00Z');
const TOOLS = [
  'find_user',
  'list_orders',
  'get_order',
  'get_product',
  'refund',
  'exchange',
  'cancel',
  'transfer',
];

/**
 * An invented suite of tool-calling conversations, about 20 events each, whose every item runs once a
 * night. So each cluster spans all the days, which is the hardest case for roll-ups.
 */
export function* nightlyLines(events) {
  const random = seeded(4);
  for (let run = 0, made = 0; made < events; run++) {
    const [item, night] = [run % ITEMS, Math.floor(run / ITEMS)];
    const steps = [
      { kind: 'input', name: 'User message', output: `Please help with order ORD-${item}.` },
    ];
    let correct = true;
    for (let call = 0; call < 6 + (item % 6); call++) {
      const astray = random() < 0.04;
      const name = TOOLS[(item + call + (astray ? 3 : 0)) % TOOLS.length];
      const result =
        random() < 0.03
          ? { status: 'error', output: `Error: order ORD-${run} is locked` }
          : { output: `Done: ${name}` };
      steps.push(
        { kind: 'tool', name, input: { order_id: `ORD-${item}`, page: call }, ...result },
        { kind: 'reasoning', name: 'Assistant note', output: 'One moment.' },
      );
      correct &&= !astray;
    }
    steps.push(
      { kind: 'output', name: 'Assistant reply', output: 'All done.' },
      { kind: 'outcome', correct },
    );
    for (const [at, step] of steps.entries()) {
      made++;
      yield JSON.stringify({
        task_id: `run-${run}`,
        event_id: `s${at}`,
        parent_id: at > 0 ? `s${at - 1}` : null,
        timestamp: new Date(START + night * 86_400_000 + item * 20_000 + at * 500).toISOString(),
        agent: 'Support',
        ...(at === 0 && { item_id: `item-${item}`, version: `v${Math.floor(night / 25)}` }),
        ...step,
      });
    }
  }
}
