import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { millisecondsOf, openBuilt } from './built-engine.ts';
import { conversationLine, STEPS_A_TASK, writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';

const MOST_SECONDS = 2;
/** One conversation in this many has a tool that the others do not. */
const RARE = 100;

const ON_PIPELINES = {
  'stated confidence': { type: 'stated', under: 0.75 },
  'stated confidence at one step': { type: 'stated', under: 0.75, step: 'Step 17' },
  'supported confidence': { type: 'supported', under: 0.75 },
  'the margin': { type: 'margin', under: 0.2 },
  'any watched field': { type: 'field' },
  'one field': { type: 'field', field: 'claim_type' },
  'a step': { type: 'step', step: 'Step 16' },
  'a risk tier': { type: 'tier', tier: 'red' },
};
const takesOrder = (tool) => ({
  type: 'argument-from',
  tool,
  argument: 'order_id',
  from: 'list_orders',
});
const ON_CONVERSATIONS = {
  'a forbidden tool': { type: 'never', tool: 'cancel_*' },
  'the number of calls': { type: 'at-most', tool: 'refund_order', calls: 3 },
  'an earlier call': { type: 'needs-call', tool: 'refund_order', first: 'list_*' },
  'the user’s yes': { type: 'needs-yes', tool: 'refund_order' },
  [`an argument, of a tool in 1 task of ${RARE}`]: takesOrder('cancel_order'),
  'an argument, of a tool in every task': takesOrder('refund_order'),
};

function* conversations(tasks) {
  const line = conversationLine(STEPS_A_TASK);
  for (let task = 0; task < tasks; task++) {
    const own = line.replace(/conversation-\d+/, `conversation-${task}`);
    const asked = task % 7 === 0 ? own.replace('Yes, go ahead.', 'No, wait.') : own;
    yield task % RARE === 0 ? asked.replace('refund_order', 'cancel_order') : asked;
  }
}

async function tryGates(path, gates, report) {
  const engine = await openBuilt(path);
  try {
    for (const [name, gate] of Object.entries(gates)) {
      let counts;
      const ms = await millisecondsOf(async () => {
        counts = (await engine.call('gates.tally', { gate })).tasks;
        await engine.call('gates.tasks', { gate, group: 'held' });
      });
      const note = `holds ${counts.held.toLocaleString('en')} of ${counts.all.toLocaleString('en')} tasks`;
      report({
        work: `A gate on ${name}`,
        value: ms / 1000,
        unit: 's',
        atMost: MOST_SECONDS,
        note,
      });
    }
  } finally {
    await engine.close();
  }
}

export const sections = {
  async gates({ events, folder, report, importedFleet }) {
    await tryGates(await importedFleet(), ON_PIPELINES, report);
    const [file, path] = [join(folder, 'calls.jsonl'), join(folder, 'calls.inquest')];
    await inOwnProcess('importFile', writeLines(file, conversations(events / STEPS_A_TASK)), path);
    await tryGates(path, ON_CONVERSATIONS, report);
    rmSync(file);
    rmSync(path);
  },
};
