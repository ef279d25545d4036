export const report = {
  'report.kind.expert': 'Decision report',
  'report.kind.engineer': 'Decision report, engineer’s edition',
  'report.explains': 'Explains “{step}”',
  'report.redacted':
    'This report was redacted: placeholders such as [email 1] mark whatever was taken out, if anything matched. The findings were worked out from the whole record.',
  'report.summary': 'Summary',
  'report.chosen': '{answer} (chosen)',
  'report.more': '{count, plural, one {# more is} other {# more are}} left out of this report.',
  'report.numbered': 'Step {number, number}, {step}',
  'report.footer': '{method} Made with Inquest on {time}.',

  'report.graph': 'What each step rested on',
  'report.graph-label': 'The steps of “{task}”, with an arrow from each to those that rest on it.',
  'report.graph-how': 'Each box is a step, and each arrow hands its result on.',
  'report.graph-inferred':
    'A dashed arrow is not in the record, but follows from the order of the steps.',
  'report.graph-folded': '{count, number} of the {total, number} steps are folded into stacks.',
  'report.graph-internal':
    '{count, plural, one {# internal span is} other {# internal spans are}} left out.',
  'report.replay-hint': 'Step through the case to watch it unfold.',
  'report.legend.laundering': 'Doubt was lost here',
  'report.legend.tainted': 'Rests on that step',
  'report.legend.low': 'Unsure: {low} or less',
  'report.legend.medium': 'Fairly sure',
  'report.legend.high': 'Sure: {high} or more',

  'report.chart': 'How sure the system was',
  'report.chart-how':
    'The solid line is how sure each step said it was. The dashed line is how sure the evidence allowed it to be. Any shaded gap is certainty that nothing backs.',
  'report.chart-axis': 'Step, as numbered in the timeline',

  'report.timeline': 'Timeline',
  'report.time': 'Time (UTC)',
  'report.result': 'Result',
  'report.timeline-figures':
    '“Stated” is how sure a step said it was; “Supported” is how sure the evidence allowed it to be.',
  'report.timeline-inferred': 'Links in brackets are inferred.',
  'report.timeline-short':
    '{count, number} of the {total, number} steps are left out. The start, the end and the steps that matter most are shown.',

  'report.fields': 'Field history',
  'report.fields-plain': 'Details that changed on the way',
  'report.fields-steady': 'No detail of the case changed on the way.',
  'report.field': 'Field',
  'report.value': 'Value',
  'report.from-step': 'From',
  'report.true': 'yes',
  'report.false': 'no',
  'report.field-dropped': 'left out',

  'report.finding': 'Finding',
  'report.ruling': 'Ruling',
  'report.unruled': 'None yet',
  'report.root-cause': 'Root cause, as marked by the investigator',
  'report.step-gone': 'A step that is no longer in the record',
  'report.gate-what':
    'A gate is a rule that stops a case for a person to look at. This one was tried on the record, to see what it would have stopped.',
  'report.gate': 'The safeguard that was tried',

  'report.provenance': 'How to reproduce this report',
  'report.made-from':
    'Inquest {version}, with version {rules} of its rules, read {count, plural, one {this source} other {these sources}}. A file with the same fingerprint has the same content.',
  'report.sources': 'Sources',
  'report.file': 'File',
  'report.hash': 'Fingerprint (SHA-256)',
  'report.no-hash': 'None: it was received live',
  'report.read-as': 'Read as',
  'report.limits':
    'A step counts as unsure at {low} or less, and as sure at {high} or more. A rise of {points, number} points or more needs new evidence.',
  'report.other-settings': 'Other settings were changed too. The engineer’s edition lists them.',
  'report.reproduce':
    'To make this report again, put these files in one folder and run the following there. What people concluded in the workspace is not in the files.',
  'report.reproduce-in-workspace':
    'This report cannot be made again from the files listed here alone. Run the following on its workspace, adding --db if that is not the usual one.',
  'report.reproduce-redacted':
    'Parts of the command were redacted. Put them back before you run it.',
  'report.settings-used': 'The settings, in full:',
  'report.warned':
    'The record has {count, plural, one {# flaw} other {# flaws}}, such as a gap or a clash, which the engineer’s edition lists.',

  'report.no-steps': 'There is nothing to report: the workspace has no step of “{id}”.',
  'report.no-step': 'The task “{id}” has no step with the id “{step}”.',
  'report.pdf-failed': 'The PDF could not be made: {cause}',

  'action.report': 'Report on this task…',
  'report.open': 'Report…',
  'report.dialog': 'Report on “{task}”',
  'report.format': 'Format',
  'report.format.html': 'Web page (HTML)',
  'report.format.pdf': 'PDF',
  'report.format.md': 'Markdown',
  'report.format.svg': 'Graph as SVG',
  'report.format.png': 'Graph as PNG',
  'report.about.html': 'One file that opens in any browser, offline. A task’s report has a replay.',
  'report.about.pdf': 'A4 pages, to print or to file.',
  'report.about.pdf-by-browser':
    'Only the desktop app writes PDF. Save the web page, open it, and print it to PDF.',
  'report.about.md': 'Text for a ticket, without the drawings.',
  'report.about.svg': 'The graph alone, sharp at any size.',
  'report.about.png': 'The graph alone, for a slide or a chat.',
  'report.edition': 'Written for',
  'report.edition.expert': 'An expert',
  'report.edition.engineer': 'An engineer',
  'report.about.expert': 'Plain words and your glossary, with no step ids or JSON.',
  'report.about.engineer': 'Adds the log’s own names, ids, links and settings.',
  'report.preview': 'Preview',
  'report.preparing': 'Preparing the preview…',
  'report.save': 'Save…',
  'report.save-page': 'Save the web page…',

  'cli.help.report': 'write a task’s report as one file',
  'cli.help.report-task': 'the task to report on; needed when there are several',
  'cli.help.report-out': 'the file to write: .html, .md, or .svg for the graph alone',
  'cli.help.report-edition': 'plain words for an expert, or ids and settings for an engineer',
  'cli.help.report-step': 'the id of the decision to explain (default: the final one)',
  'cli.report.extension':
    'The name must end in .html, .md or .svg. For PDF and PNG, use the window.',
  'cli.report.no-tasks': 'There is no task to report on.',
  'cli.report.which-task':
    'There are several tasks, such as “{first}” and “{second}”. Choose one with --task.',
  'cli.report.which-namespace':
    'Several namespaces have a task “{id}”, such as “{first}” and “{second}”. Choose one with --namespace.',
  'cli.report.done': 'Wrote {path}.',
} as const;
