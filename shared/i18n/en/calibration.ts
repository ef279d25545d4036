const SAYS = '{says, number, percent}';
const RIGHT = '{right, number, percent}';

export const calibration = {
  'view.calibration': 'Calibration',
  'calibration.headline.overconfident': `Overconfident: on average a step says ${SAYS} and is right ${RIGHT} of the time.`,
  'calibration.headline.underconfident': `Underconfident: on average a step says ${SAYS} and is right ${RIGHT} of the time.`,
  'calibration.headline.unclear': `No clear gap on average: a step says ${SAYS} and is right ${RIGHT} of the time.`,
  'calibration.headline.too_few': `Too few tasks to judge. So far {count, number} of {n, number} labelled steps were right, saying ${SAYS} on average.`,
  'calibration.worst-bin': `The clearest gap is where it says ${SAYS} and is right ${RIGHT} of the time.`,
  'calibration.says': `Says ${SAYS}, is right ${RIGHT} of the time`,
  'calibration.says-few': `Says ${SAYS}, right in {count, number} of {n, number}`,
  'calibration.reading.overconfident': 'Overconfident',
  'calibration.reading.underconfident': 'Underconfident',
  'calibration.reading.unclear': 'No clear gap',
  'calibration.reading.too_few': 'Too few to judge',

  'calibration.nothing': 'No step here has both a confidence and a label.',
  'calibration.empty': 'Nothing to check confidence against',
  'calibration.empty-why':
    '{stated, plural, =0 {No step here states a confidence.} one {One step states a confidence.} other {# steps state a confidence.}} Calibration needs a confidence and a label: “correct” on the step, an outcome with “correct” for its task, or a review that approves or overturns it.',
  'calibration.switched-off': 'The labels that these steps have are switched off.',

  'calibration.labels': 'Labels from',
  'calibration.label.step': 'The step’s own “correct” ({steps, number})',
  'calibration.label.outcome': 'Outcomes ({steps, number})',
  'calibration.label.review': 'Reviews ({steps, number})',
  'calibration.label-why.step': 'The log says whether this very step was right.',
  'calibration.label-why.outcome':
    'A task’s outcome labels its last committing step that states a confidence.',
  'calibration.label-why.review':
    'A review labels the decision that it was about. Rubber stamps and timeouts do not count.',
  'calibration.coverage':
    '{n, number} of the {stated, number} steps that state a confidence are counted.',
  'calibration.labels-used':
    'Labels used: {step, number} from the step’s own “correct”, {outcome, number} from outcomes and {review, number} from reviews.',

  'calibration.stated': 'Says, on average',
  'calibration.right': 'Is right',
  'calibration.wrong': 'Wrong',
  'calibration.gap': 'Gap',
  'calibration.gap-why':
    'Mean stated confidence less the share that was right, in percentage points.',
  'calibration.in-words': 'In words',
  'calibration.reading': 'Reading',
  'calibration.brier': 'Brier score',
  'calibration.brier-why': '0 is perfect; always saying 50% gives 0.25',
  'calibration.ece': 'ECE',
  'calibration.ece-long': 'Expected calibration error (ECE)',
  'calibration.ece-why': 'The mean gap over ten equal bins',
  'calibration.over-steps': '{n, plural, one {Over # labelled step} other {Over # labelled steps}}',
  'calibration.score': '{score, number, ::.0000}',
  'calibration.points': '{points, number, ::sign-except-zero .0}',

  'calibration.diagram': 'Reliability',
  'calibration.diagram-note':
    'Below the diagonal is overconfident. Whiskers are 95% intervals; hollow points have too few tasks.',
  'calibration.axis.stated': 'Stated confidence',
  'calibration.axis.steps': 'Steps',
  'calibration.key.bins': 'Share right',
  'calibration.key.fit': 'Isotonic fit',
  'calibration.key.perfect': 'Perfect',
  'calibration.key.stated': 'Stated',
  'calibration.point': `{name}: says ${SAYS}, is right {rate}`,
  'calibration.count': '{n, number}',
  'calibration.large-count': '{n, number, ::compact-short}',

  'calibration.threshold': 'Where to ask a person',
  'calibration.slider': 'Review steps below',
  'calibration.load': 'Review load',
  'calibration.let-through': 'Errors let through',
  'calibration.wrong-passed': 'Wrong among the rest',
  'calibration.threshold-note':
    'Counts labelled steps only, and supposes that a review catches every error it sees.',

  'calibration.drift': 'Drift over time',
  'calibration.drift.clear':
    'Calibration has drifted: the gap between saying and being right was {earlier} points before {split}, and {later} since.',
  'calibration.drift.unclear':
    'No clear drift: the gap between saying and being right was {earlier} points before {split}, and {later} since.',
  'calibration.drift.too-few': 'Too few labelled tasks to tell whether calibration has drifted.',
  'calibration.drift.no-times':
    'Drift needs labelled tasks with timestamps in more than one period.',

  'calibration.breakdown': 'Breakdown',
  'calibration.breakdown-note':
    'Choose a name to narrow the charts to it. ECE runs high in small samples, so compare it only between groups of like size.',
  'calibration.group-by': 'Group by',
  'calibration.by.step': 'Step',
  'calibration.by.agent': 'Agent',
  'calibration.by.version': 'Version',
  'calibration.by.period': 'Period',
  'calibration.by.bin': 'Confidence',
  'calibration.bin': '{from}% to under {below}%',
  'calibration.last-bin': '{from}% to 100%',
  'calibration.period': 'From {start}',
  'calibration.no-agent': 'No agent recorded',
  'calibration.no-version': 'No version recorded',
  'calibration.all': 'All steps',
  'calibration.only': 'Only “{name}”',
  'calibration.widen': 'Only “{name}”. Show all steps',

  'calibration.lead.labelled': 'Labelled · {name}',
  'calibration.lead.wrong': 'Wrong · {name}',
  'calibration.lead.reviewed': 'Below {percent}% · {name}',
  'calibration.lead.let-through': 'Wrong at {percent}% or more · {name}',
  'calibration.lead.near': 'Near {percent}% · {name}',

  'calibration.help': 'Print how well stated confidence matches being right',
  'calibration.cli.labels': 'Which labels to use, from step,outcome,review (default: all)',
  'calibration.cli.bad-labels': 'Choose from step, outcome and review, with commas between.',
  'calibration.cli.step': 'Only steps with this name',
  'calibration.cli.more':
    '{count, plural, one {# more row is} other {# more rows are}} in --csv and --json.',
  'calibration.says-heading': 'Says',
  'calibration.brier-heading': 'Brier',

  'calibration.near': `In other tasks, when this step says {range}, it is right {rate} of the time ({count, number} of {n, number}; {interval}).`,
  'calibration.near-few': `In other tasks, when this step said {range}, it was right in {rate} of {n, number} cases: too few tasks to judge by.`,
} as const;
