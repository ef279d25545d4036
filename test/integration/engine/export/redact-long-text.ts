// Run in a process of its own: redacts 10 MB of invented text, and prints how many values went.
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { redactTask } from '../../../../shared/export/redaction/redact-task.ts';
import { PATTERNS } from '../../../../shared/export/redaction/redaction.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';

const page = `${'The café’s notes,  at a%20b.\n'.repeat(344)}Sample+Claimant ann@example.org\n`;
const event = { id: 'a', output: page.repeat(1000), fields: { who: 'Sample Claimant' } };
const task = analyseTask([{ ...event, kind: 'input', status: 'ok' }], DEFAULT_SETTINGS);
const { events } = redactTask(task, { fields: ['who'], patterns: [...PATTERNS], payloads: false });
console.log((events[0]!.output as string).match(/\n\[redacted 1\] \[email 1\]\n/g)?.length);
