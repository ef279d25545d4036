const OUTCOME =
  '{outcome, select, true {It ended well} false {It ended badly} other {Its outcome is not known}}';

export const compare = {
  'task.mode.compare': 'Compare',
  'action.show-compare': 'Compare with another run',
  'action.next-divergence': 'Next divergence',
  'action.previous-divergence': 'Previous divergence',

  'compare.rows': 'The two runs, step by step',
  'compare.working': 'Aligning the runs…',
  'compare.failed': 'The runs could not be compared',
  'compare.gone': 'The other run is no longer in this workspace',
  'compare.none': 'No similar run to suggest',
  'compare.none-why':
    'A run is suggested when it is of the same item, or shares step names with this one and did not end badly. Runs of another suite never are. You can choose any other task.',
  'compare.this-run': 'This run',
  'compare.choose': 'Choose another run',
  'compare.find': 'Find a task by id',
  'compare.no-match': 'No other task matches.',
  'compare.suggested': 'Suggested',
  'compare.all-tasks': 'All tasks',
  'compare.chosen': 'You chose this run.',
  'compare.why.item': `${OUTCOME}, and it is a run of the same item, “{item}”.`,
  'compare.why.shape': `${OUTCOME}, and it shares {shared} of this run’s {names, plural, one {# step name} other {# step names}}{asked, select, alike { and a similar request.} unlike {. Its request has few words in common with this one, so many differences are to be expected.} other {.}}`,

  'compare.identical': 'The two runs are the same at every step.',
  'compare.only-minor':
    'The runs take the same steps with the same results. Their messages or small details differ.',
  'compare.parts.left-only': 'The runs first diverge at “{step}”, which only this run does there.',
  'compare.parts.right-only':
    'The runs first diverge at “{step}”, which only the other run does there.',
  'compare.parts.left-refuses': 'The runs first diverge at “{step}”, where only this run refuses.',
  'compare.parts.right-refuses':
    'The runs first diverge at “{step}”, where only the other run refuses.',
  'compare.parts.name':
    'The runs first diverge where this one does “{step}” and the other does “{other}”.',
  'compare.parts.status': 'The runs first diverge at “{step}”, which ends with another status.',
  'compare.parts.outcome':
    'The runs agree in substance up to “{step}”, which is judged differently. Look for the cause in what the messages say.',
  'compare.parts.field': 'The runs first diverge at “{step}”, where the field {path} differs.',
  'compare.parts.input':
    'The runs first diverge at “{step}”, which is given {named, select, yes {another value for {path}} other {another input}}.',
  'compare.parts.evidence': 'The runs first diverge at “{step}”, where the evidence differs.',
  'compare.parts.output': 'The runs first diverge at “{step}”, which gives another result.',
  'compare.parts.review':
    'The runs first diverge at “{step}”, where the reviewer decides otherwise.',
  'compare.parts.confidence': 'The runs first diverge at “{step}”, where the confidence differs.',
  'compare.parts.tier': 'The runs first diverge at “{step}”, which has another risk tier.',
  'compare.parts.caveats': 'The runs first diverge at “{step}”, where only one has a caveat.',
  'compare.parts.order': 'The runs first diverge at “{step}”, which they take at different points.',
  'compare.approximate':
    'These runs are long and very unlike, so they were aligned a stretch at a time.',

  'compare.first': 'First divergence',
  'compare.position': '{at, number} of {count, number}',
  'compare.count': '{count, plural, =0 {No divergence} one {# divergence} other {# divergences}}',
  'compare.fold-minor': 'Fold rewordings',
  'compare.fold-minor-why':
    'Free text is compared by its words and figures, not by its meaning: a reworded message may still say something else.',
  'compare.folded-same': '{count, number} identical steps',
  'compare.folded-minor': '{count, number} steps with no difference of substance',
  'compare.weight.same': 'Identical',
  'compare.weight.minor': 'Differs in wording or detail',
  'compare.weight.substance': 'Differs in substance',
  'compare.toggle': '{weight}: show “{step}” word by word',
  'compare.open-step': 'Open this step in the graph',
  'compare.absent': 'Not in this run',
  'compare.no-value': 'none',
  'compare.no-more-evidence': 'nothing that the other lacks',
  'compare.more': '{count, plural, one {# more place differs} other {# more places differ}}',
  'compare.unrecorded': 'Not recorded',
  'compare.nothing-recorded': 'No input, output, field or evidence is recorded.',
  'compare.unmarked': 'Too long or too unlike to mark word by word.',
  'compare.cut': 'The rest is too long to show here. Open the step to read it.',
  'compare.own-figures': 'Only this run says',
  'compare.own-refusal': 'Only this run refuses',
  'compare.moved': 'Taken at different points in the two runs',

  'compare.aspect.status': 'Status',
  'compare.aspect.outcome': 'Correct',
  'compare.aspect.field': 'Fields',
  'compare.aspect.input': 'Input',
  'compare.aspect.evidence': 'Evidence',
  'compare.aspect.output': 'Output',
  'compare.aspect.review': 'Review',
  'compare.aspect.tier': 'Risk tier',
  'compare.aspect.caveats': 'Caveats',
} as const;
