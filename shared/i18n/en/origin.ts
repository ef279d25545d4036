export const origin = {
  'action.trace-value': 'Trace a value to where it came from',
  'origin.title': 'Where did this come from?',
  'origin.placeholder': 'Click, select or type a value',
  'origin.trace': 'Trace',
  'origin.trace-selection': 'Trace “{value}”',
  'origin.close': 'Stop tracing',
  'origin.later': 'The replay has not reached the result of this step.',
  'origin.searching': 'Searching the upstream steps…',
  'origin.found': '“{value}” first appears at {first}, upstream of {step}.',
  'origin.here':
    '“{value}” first appears here, at {step}. {upstream, plural, =0 {No step lies upstream.} one {The one upstream step does not contain it.} other {None of the # upstream steps contains it.}}',
  'origin.here-perhaps':
    'As far as the log shows, “{value}” first appears here, at {step}. No upstream step contains it.',
  'origin.here-why': 'It may have been worked out, reworded or invented.',
  'origin.nowhere': 'The log shows “{value}” neither at {step} nor at any step upstream.',
  'origin.unrecorded':
    '{count, plural, one {# upstream step has} other {# upstream steps have}} unrecorded content, so this cannot be told for sure.',
  'origin.unrecorded-earlier':
    '{count, plural, one {# earlier step has} other {# earlier steps have}} unrecorded content, so it may be older still.',
  'origin.in':
    '{part, select, input {In its input} output {In its output} evidence {In its evidence} fields {In its fields} other {In its other details}}',
  'origin.path': 'The path from there',
  'origin.holds': 'contains it',
  'origin.between':
    '{count, plural, one {# step that does} other {# steps that do}} not contain it',
  'origin.by-chance':
    'A number this short can match by chance. Check the later steps that contain it.',
  'origin.lit': 'The path of “{value}”, from “{first}” to “{step}”',
  'origin.supplied': 'The first input or result to contain it is {source}.',
  'origin.lit-here': 'The log first shows “{value}” at “{step}”',
} as const;
