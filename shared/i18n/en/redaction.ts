export const redaction = {
  'redaction.title': 'Redaction',
  'redaction.kind.email': 'E-mail addresses',
  'redaction.kind.phone': 'Phone numbers',
  'redaction.kind.card': 'Card numbers',
  'redaction.kind.national-id': 'National id numbers',
  'redaction.kind.field': 'Chosen fields',
  'redaction.kind.payload': 'Payloads',
  'redaction.payloads': 'All payloads: only the steps, their names and their figures stay',
  'redaction.field': 'Field to remove',
  'redaction.field-hint': 'A field, such as name',
  'redaction.add': 'Add',
  'redaction.keep': 'Keep “{field}”',
  'redaction.preview': 'What is removed',
  'redaction.none': 'Nothing is removed. The file will hold what the log holds.',
  'redaction.nothing-caught': 'Nothing in this task matches.',
  'redaction.unmatched': 'This task’s data has no field named “{field}”.',
  'redaction.unmatched-similar':
    'This task’s data has no field named “{field}”. Similar fields: {similar}.',
  'redaction.unmatched-pattern': '{kind}: none found in this task.',
  'redaction.counts':
    '{values, plural, one {# value} other {# values}} in {places, plural, one {# place} other {# places}}',
  'redaction.nothing-removed':
    'Nothing matched, so nothing was redacted. The file holds what the log holds.',
  'redaction.removed': 'Removed. {kind}: {counts}.',
  'redaction.limits':
    'Names and addresses in free text go only if a chosen field holds them. Read the file before you send it.',
  'redaction.help':
    'remove email, phone, card, national-id, patterns (all four) or payloads; separate several with commas',
  'redaction.help-field': 'remove this field, and its values wherever they are quoted (repeatable)',
  'redaction.usage': 'Choose from {choices}.',
};
