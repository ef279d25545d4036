/** An invented run: a request, then calls, each `[tool, error text?]`, then its outcome if known. */
export function toolRun(task_id, calls, correct?, shared = {}) {
  const events = [
    { kind: 'input', name: 'Ask', output: 'Please help' },
    ...calls.map(([name, error], call) => ({
      kind: 'tool',
      name,
      input: { call },
      ...(error === undefined ? { output: 'done' } : { status: 'error', output: error }),
    })),
    { kind: 'output', name: 'Reply', output: 'Goodbye' },
    ...(correct === undefined ? [] : [{ kind: 'outcome', correct }]),
  ];
  return events.map((event, index) => ({
    task_id,
    event_id: `s${index}`,
    parent_id: index === 0 ? null : `s${index - 1}`,
    ...shared,
    ...event,
  }));
}

/**
 * Invented, with no confidence. All 80 runs call `find_order`. 24 call `pay_invoice`, and 23 of them
 * fail; in v1 each of its 12 runs is declined twice. The one run that calls `print_label` fails.
 */
export function toolFleet() {
  return Array.from({ length: 80 }, (_, run) => {
    const [version, index] = [run < 40 ? 'v1' : 'v2', run % 40];
    const declined = (cents) => ['pay_invoice', `Error: card c_${run}77 declined for $${cents}.50`];
    const calls = [['find_order']];
    if (index < 12)
      calls.push(...(version === 'v1' ? [declined(run), declined(run + 5)] : [['pay_invoice']]));
    if (run === 39) calls.push(['print_label', 'Printer is offline']);
    const failed = (index < 12 && run !== 40) || index >= 35;
    const timestamp = new Date(Date.UTC(2026, 0, 1, run)).toISOString();
    return toolRun(`run-${run}`, calls, !failed, { version, timestamp });
  }).flat();
}
