export const fleet = {
  'rate.percent': '{share, number, ::percent .0}',
  'rate.tiny': '<0.1%',
  'rate.nearly-all': '>99.9%',
  'rate.interval': '{low, number}–{high, number}%',
  'rate.detail': '{count, number} of {of, number} · {interval}',
  'rate.whole': '{rate} ({count, number} of {of, number}; {interval})',
  'rate.none': 'cannot tell',
  'rate.interval-why':
    'The count, its denominator, and the 95% interval. Steps of one task, and runs of one item, are not counted as independent.',

  'fleet.filters': 'Filters',
  'fleet.since': 'From day (UTC)',
  'fleet.until': 'To day (UTC)',
  'fleet.version': 'Version',
  'fleet.any-version': 'All versions',
  'fleet.agent': 'Agent',
  'fleet.any-agent': 'All agents',
  'fleet.import': 'Import',
  'fleet.any-import': 'All imports',
  'fleet.clear': 'Clear',
  'fleet.filtered-out': 'The filters leave nothing to show',
  'fleet.filtered-out-why':
    'This view has figures for other tasks. Widen the filters, or clear them.',
  'fleet.cli.filtered-out':
    'The filters leave nothing to show. Without them, this view has figures.',
  'fleet.cli.import': 'Only the tasks of the import with this name or number',
  'fleet.cli.no-import': 'No import has the name or number “{name}”.',
  'fleet.cli.which-import':
    'Several imports are named “{name}”. Give one of their numbers: {numbers}.',
  'fleet.save-csv': 'Save “{title}” as CSV',
  'fleet.open-tasks': 'Open the tasks: {label}',
  'fleet.none-behind': 'No task is behind this figure.',
  'filter.too-wide-to-delete':
    'To delete by a filter, set a condition or search for a word. Spaces and punctuation alone select nothing.',
} as const;
