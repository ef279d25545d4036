export const suspects = {
  'panel.suspects': 'Suspects',
  'suspects.for-final': 'Behind the final decision, {step}',
  'suspects.for-run': 'Where to look in this run',
  'suspects.for-run-so-far': 'Where to look so far',
  'suspects.use-replay': 'Back to where the replay is',
  'suspects.use-run': 'Back to the whole run',
  'suspects.lit-run': '{count, plural, one {The suspect} other {The # suspects}} in this run',
  'suspects.none-in-run':
    'No finding, difference or lasting failure points to a step. That does not show that the run was right: a step can be wrong and leave no sign in the log.',
  'suspects.actions': 'What it did',
  'suspects.for-step': 'Behind {step}',
  'suspects.use-selected': 'Ask about the selected step',
  'suspects.use-final': 'Back to the final decision',
  'suspects.list': 'Suspects, likeliest first',
  'suspects.resting':
    '{count, plural, =0 {The step in question} one {# step rests on it} other {# steps rest on it}}',
  'suspects.error': '{step} failed{count, plural, one {} other { # times}}.',
  'suspects.timeout': '{step} timed out{count, plural, one {} other { # times}}.',
  'suspects.empty': '{step} came up empty{count, plural, one {} other { # times}}.',
  'suspects.lit':
    '{count, plural, one {The suspect} other {The # suspects}} behind “{step}”, and where the effects show',
  'suspects.none': 'Nothing to suspect here',
  'suspects.none-why':
    'No finding or failed step lies at or upstream of this step. That does not show that it was right: a step can be wrong and leave no sign in the log.',
  'suspects.elsewhere':
    '{count, plural, one {# finding lies} other {# findings lie}} elsewhere in the task.',
  'suspects.weakest': 'Weakest link',
  'suspects.weakest-is': '{step} states {confidence}, the lowest in this chain.',
  'suspects.reliability': 'Reliability of the chain',
  'suspects.product': '{product} if its steps were independent',
  'suspects.tiny': 'Under 1%',
  'suspects.assumption':
    '{stated, plural, one {This is the only stated confidence.} other {This is the product of # stated confidences. Steps that build on each other are seldom independent, so take it as a rough guide.}}',
  'suspects.unstated':
    '{count, plural, =0 {Every step states one.} one {# step states none and is left out.} other {# steps state none and are left out.}}',
} as const;
