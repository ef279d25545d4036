import { agent, call, chatLine, user } from '../transcript/chats.ts';

/** An invented run of a shop's agent, which finds two orders and then makes `calls`, each `[name, input, output?]`. */
export function shopRun(task_id, calls, more = {}) {
  const turns = [
    user('Please refund the brass lamp.'),
    call('list_orders', { customer: 'me' }, [
      { order_id: 'ORD-1001', item: 'white lamp' },
      { order_id: 'ORD-2002', item: 'brass lamp' },
    ]),
    agent(`Shall I go on with ${calls[0]?.[1].order_id ?? 'it'}?`),
    user('Yes.'),
    ...calls.map(([name, input, output]) => call(name, input, output)),
    agent('Is there anything else about the lamp?'),
  ];
  return chatLine(turns, { task_id, ...more });
}

export const refund = (order_id, more = {}) => ['refund_order', { order_id, ...more }];

export const expecting = (...calls) => ({
  expected_actions: calls.map(([name, input]) => ({ name, arguments: input })),
});
