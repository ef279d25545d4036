const FIGURE =
  '{type, select, stated {stated confidence} supported {supported confidence} other {the margin over the runner-up}}';

export const gates = {
  'panel.fix': 'Fix',
  'gate.title': 'Try a fix',
  'gate.replay-only':
    'This replays the logs and does not rerun the agent: it cannot say what a reviewer would have decided.',
  'gate.intro':
    'A gate stops a task for a person to review. Choose one to see where it would have stopped this task, and what else it would stop.',
  'gate.suggested': 'Suggested for this task',
  'gate.form': 'Gate',
  'gate.form.type': 'Kind of gate',
  'gate.form.choose': 'Define a gate…',
  'gate.form.field': 'Field',
  'gate.form.any-field': 'Any watched field',
  'gate.form.step': 'At step',
  'gate.form.any-step': 'Any step',
  'gate.form.tier': 'From tier',
  'gate.form.under': 'Under',
  'gate.type.needs-yes': 'A tool needs the user’s yes just before',
  'gate.type.needs-call': 'A tool needs another to have worked first',
  'gate.type.argument-from': 'An argument must come from a tool’s result',
  'gate.type.at-most': 'A tool is called at most so many times',
  'gate.type.never': 'A tool is never called',
  'gate.type.field': 'Stop when a field changes or is dropped',
  'gate.type.stated': 'Stop on low stated confidence',
  'gate.type.supported': 'Stop on low supported confidence',
  'gate.type.margin': 'Stop on a narrow margin',
  'gate.type.step': 'Require a review at a step',
  'gate.type.tier': 'Require a review at a risk tier',

  'gate.rule.any-field': 'Stop when any watched field changes or is dropped.',
  'gate.rule.field': 'Stop when {field} changes or is dropped.',
  'gate.rule.figure': `Stop when ${FIGURE} is under {under, number, ::percent .#} at any step.`,
  'gate.rule.figure-at': `Stop when ${FIGURE} is under {under, number, ::percent .#} at “{step}”.`,
  'gate.rule.needs-yes': '{step} needs the user’s yes just before.',
  'gate.rule.needs-call': '{step} needs {last} to have worked first.',
  'gate.rule.argument-from': '{step} must take {field} from a result of {last}.',
  'gate.rule.at-most': '{step} is called at most {calls, plural, one {once} other {# times}}.',
  'gate.rule.never': '{step} is never called.',
  'gate.rule.step': 'Require a review at “{step}”.',
  'gate.rule.tier':
    'Require a review at every {tier, select, green {step that has a risk tier} yellow {yellow, orange or red step} orange {orange or red step} other {red step}}.',

  'gate.result.held': 'It would have stopped this task',
  'gate.result.late': 'It would have come too late',
  'gate.result.passed': 'It would have let this task through',
  'gate.result.unjudged': 'It cannot judge this task',
  'gate.trial.changed': 'The gate stops the task at {stop}, where {field} changed.',
  'gate.trial.dropped': 'The gate stops the task at {stop}, where {field} was dropped.',
  'gate.trial.figure': `The gate stops the task at {stop}, where ${FIGURE} is {figure, number, ::percent .#}.`,
  'gate.trial.unreviewed': 'The gate stops the task at {stop}, which had no review in time.',
  'gate.trial.in-time':
    '{committed, plural, =0 {That is before anything was committed.} one {# step had already committed, but the last, {last}, had not.} other {# steps had already committed, but the last, {last}, had not.}}',
  'gate.trial.unmarked':
    'The log marks no step as an action, so {count, plural, one {the tool call} other {any of the # tool calls}} before the stop may already have changed something. Label such steps as actions to be sure.',
  'gate.trial.late': 'By then {last} had taken effect, so the stop prevents nothing.',
  'gate.trial.passed':
    '{type, select, field {The field data that the task records does not trigger the gate.} step {The task has no step of that name that went without a review.} tier {No step of such a tier went without a review.} other {No figure that the task records is under the threshold.}}',
  'gate.trial.unjudged':
    '{type, select, field {The task does not record such a field twice} step {The task records no step of the agent’s own} tier {The task records no risk tier} other {The task records no such figure}} while a stop could still matter. That is not a pass.',
  'gate.highlight':
    '{result, select, held {The gate would have stopped the task at “{stop}”} other {The gate would have triggered at “{stop}”, too late}}',

  'gate.workspace': 'Over the whole workspace',
  'gate.progress': 'Replaying {done, number} of {total, number} tasks…',
  'gate.starting': 'Replaying the tasks…',
  'gate.cancel': 'Cancel',
  'gate.resume': 'Carry on',
  'gate.of': '{part} of {whole}',
  'gate.count': '{count, number}',
  'gate.open': '{label}: {count, number}. List these tasks',
  'gate.chip': '{label} · {gate}',
  'gate.group.all': 'All tasks',
  'gate.group.wrong': 'Wrong tasks',
  'gate.group.wrongHeld': 'Wrong tasks stopped',
  'gate.group.right': 'Right tasks',
  'gate.group.rightHeld': 'Right tasks stopped',
  'gate.group.unknown': 'Outcome unknown',
  'gate.group.unknownHeld': 'Outcome unknown, stopped',
  'gate.group.wrongJudged': 'Wrong tasks that can be judged',
  'gate.group.rightJudged': 'Right tasks that can be judged',
  'gate.group.unknownJudged': 'Outcome unknown, can be judged',
  'gate.group.wrongUnjudged': 'Wrong tasks not judged',
  'gate.group.judged': 'Can be judged',
  'gate.group.unjudged': 'Cannot be judged',
  'gate.group.held': 'Stopped for review',
  'gate.group.late': 'Stopped too late',
  'gate.unjudged-why':
    'Tasks that cannot be judged record nothing for this gate to read. They count as neither stopped nor passed, and are left out of the other shares.',
  'gate.no-outcomes':
    'No task has a known outcome, so the logs cannot say whether the gate stops the wrong ones.',
  'gate.tally.held':
    'Of the tasks that it can judge, it stops {wrongHeld, number} of {wrongJudged, plural, one {# wrong task} other {# wrong tasks}}, {rightHeld, number} of {rightJudged, plural, one {# right task} other {# right tasks}} and {unknownHeld, number} of {unknownJudged, number} whose outcome is unknown.',
  'gate.tally.held-of-all':
    'Counting tasks that it cannot judge, it stops {wrongHeld, number} of {wrong, plural, one {# wrong task} other {# wrong tasks}}, {rightHeld, number} of {right, plural, one {# right task} other {# right tasks}} and {unknownHeld, number} of {unknown, number} whose outcome is unknown.',
  'gate.tally.rest':
    'Of the workspace’s {all, plural, one {# task} other {# tasks}}, it cannot judge {unjudged, number}{wrongUnjudged, plural, =0 {} other { (# of them wrong)}} and stops {late, number} too late.',
  'gate.tally.none': 'The replay over the workspace was not finished.',

  'gate.load.holds':
    'The review load is {holds, number, ::@##} {holds, plural, one {stop} other {stops}} per 100 tasks that the gate can judge.',
  'gate.load.time':
    'Per 100 tasks, that is about {total} of review, at {each} each ({count, plural, one {the one timed review} other {the median of # timed reviews}} in the logs).',
  'gate.load.untimed': 'The logs have no timed review to estimate the time from.',
  'gate.load.unknown': 'The review load is unknown, because the gate can judge no task.',
  'gate.hours': '{count, number, ::.# unit/hour unit-width-full-name}',
  'gate.minutes': '{count, number, ::.# unit/minute unit-width-full-name}',
  'gate.seconds': '{count, number, ::.# unit/second unit-width-full-name}',

  'gate.saved': 'Saved with this task.',
  'gate.carried': 'Carried over from another task.',
  'gate.keep': 'Save it with this one',
  'gate.forget': 'Remove the gate',
} as const;
