/** An invented task: a chain of named steps with these confidences. */
export function chainOf(task_id, steps, shared = {}) {
  return steps.map(([name, confidence, own], index) => ({
    task_id,
    event_id: `s${index}`,
    parent_id: index === 0 ? null : `s${index - 1}`,
    name,
    agent: `${name} agent`,
    confidence,
    ...shared,
    ...own,
  }));
}

/**
 * Invented: “Summarise” launders in 30 of v1's 100 tasks and 2 of v2's, “Route” in 5 of each, and
 * “One-off” in its only run. “Relay” records no confidence.
 */
export function plantedFleet() {
  const tasks = Array.from({ length: 200 }, (_, task) => {
    const planted = task < 30 || task >= 198;
    const routed = task % 100 >= 50 && task % 100 < 55;
    const steps = [
      ['Classify', 0.6],
      ['Relay'],
      ['Summarise', planted ? 0.9 : 0.6, { correct: task >= 15 && task !== 40 }],
      ['Route', routed ? 0.8 : 0.6],
    ];
    const timestamp = new Date(Date.UTC(2026, 0, 1, task)).toISOString();
    return chainOf(`t${task}`, steps, { version: task < 100 ? 'v1' : 'v2', timestamp });
  });
  const once = chainOf('once', [
    ['Classify', 0.3],
    ['One-off', 0.99],
  ]);
  return [...tasks.flat(), ...once];
}
