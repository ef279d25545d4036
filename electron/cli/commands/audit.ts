import { InvalidArgumentError, Option } from 'commander';
import { type Rule, RULES } from '../../../shared/analysis/finding.ts';
import { LAUNDERING_RULES } from '../../../shared/analysis/laundering/laundering-finding.ts';
import { auditJson } from '../../../shared/export/tables/task-audit.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { tooLargeIn } from '../../../shared/model/too-large.ts';
import { FailOn } from '../options/fail-on.ts';
import { action, EXIT, type Invocation } from '../options/invocation.ts';
import { readingCommand, type ReadingOptions } from '../options/options.ts';
import { printAuditText } from '../print/audit-text.ts';
import { taskLabel } from '../print/task-text.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';
import { eachTask } from '../workspace/pages.ts';
import { readWorkspace, type Workspace } from '../workspace/workspace.ts';

interface AuditOptions extends ReadingOptions {
  failOn?: Rule[];
  maxRate?: number;
}

const SHOWN_WARNINGS = 10;
const rules = [...RULES, 'laundering'].join(', ');

function addRules(text: string, earlier: Rule[] = []): Rule[] {
  const named = text.split(',').flatMap((written): readonly Rule[] => {
    const name = written.trim();
    if (name === 'laundering') return LAUNDERING_RULES;
    const rule = RULES.find((each) => each === name);
    if (!rule) throw new InvalidArgumentError(words.text('cli.usage.rule', { rule: name, rules }));
    return [rule];
  });
  return [...earlier, ...named];
}

/** A bare 5 is refused: read as a share it would let everything pass. */
function parseRate(text: string): number {
  const [, figure, percent] = /^(\d+(?:\.\d*)?|\.\d+)(%?)$/.exec(text) ?? [];
  const rate = Number(percent ? `${figure}e-2` : figure);
  if (rate <= 1) return rate;
  throw new InvalidArgumentError(words.text('cli.usage.rate'));
}

/** Says whether `--fail-on` failed. */
async function printAudit(
  invocation: Invocation<AuditOptions>,
  { engine, problems, settings }: Workspace,
): Promise<boolean> {
  const { options, output } = invocation;
  const warnings: string[] = [];
  const failOn = options.failOn && new FailOn(options.failOn, options.maxRate);

  async function* audits() {
    for await (const audit of eachTask(invocation, (page) =>
      engine.call('export.audits', { ...page, settings }),
    )) {
      failOn?.add(audit);
      const task = taskLabel(audit.task);
      // As text, a task that is too large says so under its own heading.
      if (options.json || !tooLargeIn(audit.warnings))
        audit.warnings.forEach((note) => warnings.push(words.text('cli.in-task', { task, note })));
      // The exit code must not depend on how much of the output was read.
      if (output.closed && (!failOn || failOn.settled)) return;
      yield audit;
    }
  }
  async function* tasksJson() {
    for await (const audit of audits()) yield auditJson(audit, words);
  }
  async function* allWarnings() {
    yield* problems.warnings();
    yield* problems.listWarnings();
    yield* warnings;
  }

  if (options.json) {
    await output.json({
      tasks: tasksJson(),
      rejected: problems.rejectionsJson(),
      warnings: allWarnings(),
    });
  } else {
    await printAuditText(audits(), output, options.task !== undefined);
    await output.flush();
    warnings.slice(0, SHOWN_WARNINGS).forEach((warning) => printNotice(warning));
    const count = warnings.length - SHOWN_WARNINGS;
    if (count > 0) printNotice(words.text('cli.audit.more-warnings', { count }));
  }
  await output.flush();
  failOn?.sentences().forEach((sentence) => printNotice(sentence));
  return failOn?.failed ?? false;
}

export const auditCommand = readingCommand(
  'audit',
  'cli.help.audit',
  new Option('--fail-on <rule,...>', words.text('cli.help.fail-on', { rules })).argParser(addRules),
  new Option('--max-rate <share>', words.text('cli.help.max-rate')).argParser(parseRate),
).action(
  action<AuditOptions>(async (invocation) => {
    const { failOn, maxRate } = invocation.options;
    if (maxRate !== undefined && !failOn) throw new UserError('cli.rate.needs-rules');
    let matched = false;
    const code = await readWorkspace(invocation, async (workspace) => {
      matched = await printAudit(invocation, workspace);
    });
    return code === EXIT.done && matched ? EXIT.matched : code;
  }),
);
