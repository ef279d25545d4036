export const confidence = {
  'confidence.marks':
    'The file’s confidences are bare numbers of at most 10, which may be marks out of 5 or 10, so those above 1 were left out.',
  'confidence.off-scale':
    '{count, plural, one {A confidence of {value}, in “{where}”, is outside the range of 0 to 1 and was left out.} other {# confidences are outside the range of 0 to 1 and were left out, the first of them {value}, in “{where}”.}}',
  'confidence.unreadable':
    '{count, plural, one {“{where}” is “{value}”, which is not a confidence, and was left out.} other {# values are not confidences and were left out, the first of them “{value}”, in “{where}”.}} Write a number, such as 0.72, or a percentage, such as “72%”.',

  'confidence.add-title': 'Add confidence and evidence',
  'confidence.add-keys': 'Give each event these keys.',
  'confidence.add-attributes': 'Set these attributes on each step’s span.',
  'confidence.add-metadata': 'Add this metadata inside each traced step.',
  'confidence.add-span': 'Record each step’s result in a custom span.',
  'confidence.add-prompt': 'Add these lines to the agent’s instructions.',
  'confidence.copy': 'Copy',
  'confidence.copied': 'Copied',
  'confidence.copy-failed': 'The lines could not be copied. Select them and copy them by hand.',
} as const;
