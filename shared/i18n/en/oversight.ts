export const oversight = {
  'view.oversight': 'Oversight',
  'oversight.help': 'show what human reviews change, by step, gate, tier and reviewer',
  'oversight.headline':
    'People overturned {count, number} of {of, plural, one {# decision} other {# decisions}} that they ruled on: {rate} ({interval}).',
  'oversight.headline-no-verdict':
    '{reviews, plural, one {# review is} other {# reviews are}} recorded, but none says whether the person agreed.',
  'oversight.headline-none':
    'No human review is recorded in {tasks, plural, one {this task} other {these # tasks}}.',
  'oversight.empty-title': 'No reviews to audit',
  'oversight.empty':
    'Log each review with human_action or human_decision, and reviewer, review_seconds and human_reason_tag where you have them. In shadow mode, one record with agent_decision and human_decision is enough.',

  'oversight.idle-title': 'A gate that never changes anything',
  'oversight.idle':
    '{step} was ruled on {of, number} times and never overturned, so its true rate is likely under {high}.',
  'oversight.idle-named':
    '{gate} ruled on {step} {of, number} times and never overturned it, so its true rate is likely under {high}.',
  'oversight.idle-stamped':
    '{count, plural, one {# of those was a rubber stamp} other {# of those were rubber stamps}}.',
  'oversight.idle-missed':
    'It let through {count, plural, one {# decision} other {# decisions}} that proved wrong.',
  'oversight.ungated-title': 'An ungated step that keeps going wrong',
  'oversight.ungated':
    'Where no person reviewed it, {step} was wrong {count, number} of {of, number} times: {rate} ({interval}).',
  'oversight.run-title': 'Rubber stamps in a row',
  'oversight.run':
    '{reviewer} approved {length, number} reviews in a row, each in under 3 seconds, from {from} to {to} UTC.',
  'oversight.more-notices': 'Show {count, number} more',
  'oversight.nothing-stands-out':
    'This sample shows no gate to be idle, and no ungated step to keep going wrong. A small sample cannot show either.',

  'oversight.by-step': 'By step reviewed',
  'oversight.by-gate': 'By gate',
  'oversight.by-tier': 'By risk tier',
  'oversight.by-reviewer': 'By reviewer',
  'oversight.group-by': 'Group by',
  'oversight.step': 'Step',
  'oversight.gate': 'Gate',
  'oversight.gate-on': '{gate}, on {step}',
  'oversight.tier': 'Tier',
  'oversight.reviewer': 'Reviewer',
  'oversight.unrecorded': 'Not recorded',
  'oversight.step-of-agent': '{step} ({agent})',
  'oversight.lead': '{measure} · {group}',
  'oversight.reviews': 'Reviews',
  'oversight.reviews-in': 'in {count, number} of {of, plural, one {# task} other {# tasks}}',
  'oversight.overturned': 'Overturned',
  'oversight.overturned-hint':
    'Rejected or changed, of the decisions with a verdict. Each counts once, however many gates it met. A rubber stamp counts as an approval.',
  'oversight.agreed': 'Agreed',
  'oversight.agreement': 'Agreement',
  'oversight.agreement-hint':
    'Decisions on which every person’s answer was the agent’s, leaving out rubber stamps and timeouts.',
  'oversight.rubber-stamp': 'Rubber stamps',
  'oversight.rubber-stamp-hint':
    'Approved in under 3 seconds, of the answered reviews that record their length.',
  'oversight.timeout': 'Timeouts',
  'oversight.timeout-hint': 'Timed out or failed, of all reviews.',
  'oversight.no-verdict': 'No verdict',
  'oversight.missed': 'Approved, but wrong',
  'oversight.missed-hint': 'Of the approved decisions that are known to be right or wrong.',
  'oversight.skipped': 'Skipped gates',
  'oversight.skipped-hint':
    'Tasks that acted without the review, or against it, of those in which an orange or red step, or a rejection, made a gate binding.',
  'oversight.timed': 'Time per review',
  'oversight.median-of': 'median of {count, number}',
  'oversight.chart': 'How reviews ended',
  'oversight.chart-part': '{group}, {ending}: {count, number} of {of, number}',
  'oversight.chart-rest': 'The table has {count, number} more.',
  'oversight.reasons': 'Reasons given',
  'oversight.reason': 'Reason',
  'oversight.top-reason': 'Commonest reason',
  'oversight.count-of': '{count, number} of {of, number}',
  'oversight.no-reasons': 'No review carries a human_reason_tag.',
  'oversight.note':
    'Reviewers may see different cases, so a difference between them need not be theirs. Point at a heading for its definition.',
} as const;
