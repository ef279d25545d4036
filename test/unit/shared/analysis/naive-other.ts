/** The other findings, sentence by sentence, for events that stand in task order with their indexes as ids. */
export function naiveOtherFindings(events) {
  const ancestors = new Map();
  for (const event of events) {
    const parents = event.parentIds.map((id) => events[id]);
    ancestors.set(event, new Set(parents.flatMap((parent) => [parent, ...ancestors.get(parent)])));
  }
  const above = (step, test) =>
    events.filter((other) => ancestors.get(step).has(other) && test(other));
  const between = (from, to, test) =>
    above(to, test).some((other) => ancestors.get(other).has(from));
  const nearest = (step, test) => above(step, test).filter((other) => !between(other, step, test));

  const keys = (step) => Object.keys(step.fields ?? {});
  const watched = new Set(events.filter(({ kind }) => kind === 'input').flatMap(keys));
  const isReview = ({ kind }) => kind === 'review';
  const stamped = ({ review }) => review.action === 'approve' && review.seconds < 3;
  const counts = (step) =>
    isReview(step) && step.status === 'ok' && !stamped(step) && step.review.action !== 'reject';
  const risky = ({ riskTier }) => riskTier === 'orange' || riskTier === 'red';
  const asserted = events.flatMap(({ asserts }) => asserts ?? []);

  function skipsGate(action) {
    if (above(action, isReview).at(-1)?.review.action === 'reject') return true;
    if (above(action, risky).some((step) => !counts(step) && !between(step, action, counts)))
      return true;
    const decision = above(action, ({ kind }) => kind === 'decision').at(-1);
    return (
      risky(action) &&
      !(decision ? between(decision, action, counts) : above(action, counts).length > 0)
    );
  }

  return events.flatMap((step) => {
    const found = [];
    const flag = (rule, about = '') => found.push(`${rule} ${step.id} ${about}`.trim());
    for (const field of watched) {
      const holds = (other) => keys(other).includes(field);
      const holders = nearest(step, holds);
      if (
        holds(step) &&
        !isReview(step) &&
        holders.length > 0 &&
        holders.every((other) => other.fields[field] !== step.fields[field])
      )
        flag('field-changed', field);
      const passesOn = (other) =>
        keys(other).filter((key) => keys(step).includes(key)).length > keys(other).length / 2;
      if (
        !holds(step) &&
        nearest(step, (other) => other.fields).some((other) => holds(other) && passesOn(other))
      )
        flag('field-dropped', field);
    }
    if (step.kind === 'action' && skipsGate(step)) flag('gate-skipped');
    if (isReview(step) && step.status !== 'ok') flag('review-timeout');
    else if (isReview(step) && stamped(step)) flag('rubber-stamp');
    const calls = events.filter(
      (other) =>
        other.kind === 'tool' &&
        other.name === step.name &&
        other.input &&
        other.input === step.input,
    );
    if (calls[2] === step) flag('retry-loop');
    for (const resource of step.writes ?? [])
      if (asserted.length > 0 && !asserted.includes(resource)) flag('unasserted-write', resource);
    return found;
  });
}
