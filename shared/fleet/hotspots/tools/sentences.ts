import { shownName } from '../../../i18n/step-names.ts';
import type { Words } from '../../../i18n/words.ts';
import { NO_ERROR_TEXT } from '../../facts/error-pattern.ts';
import type { ToolHotspots } from './rank.ts';
import type { DifferenceKey, FindingKey } from './rows.ts';

const MOST_SENTENCES = 2;

export function shownPattern(words: Words, pattern: string): string {
  if (pattern === NO_ERROR_TEXT.error) return words.text('tools.no-text');
  return pattern === NO_ERROR_TEXT.timeout ? words.text('tools.no-text-timeout') : pattern;
}

export function describeDifference(words: Words, { against, kind, argument }: DifferenceKey) {
  return words.text(`tools.difference.${against}.${kind}`, { argument: argument || '_' });
}

function describeFinding(words: Words, { rule, about }: FindingKey): string {
  const what = words.text(`rule.${rule}`);
  return about ? words.text('tools.with-detail', { what, detail: about }) : what;
}

/** The main facts that need no stated confidence, weightiest first. */
export function toolSentences(words: Words, view: ToolHotspots): string[] {
  const [[tool], [error], [finding], [difference]] = [
    view.tools,
    view.errors,
    view.findings,
    view.differences,
  ];
  const sentences: string[] = [];
  if (tool?.excess) {
    const { name, tasks, failed, failedOthers } = tool;
    sentences.push(
      words.text('tools.headline.tool', {
        name: shownName(words, name),
        failed: failed.count,
        of: failed.of,
        unknown: tasks - failed.of,
        others: failedOthers.count,
        ofOthers: failedOthers.of,
      }),
    );
  }
  if (error) {
    const { pattern, count, tasks } = error;
    sentences.push(
      words.text('tools.headline.error', { pattern: shownPattern(words, pattern), count, tasks }),
    );
  }
  if (finding && !finding.minor)
    sentences.push(
      words.text('tools.headline.finding', {
        what: describeFinding(words, finding),
        tool: shownName(words, finding.tool),
        tasks: finding.tasks,
      }),
    );
  if (difference?.tasks)
    sentences.push(
      words.text('tools.headline.difference', {
        what: describeDifference(words, difference),
        tool: difference.tool,
        tasks: difference.tasks,
      }),
    );
  if (tool && !error && view.tools.every(({ errors }) => errors.count === 0))
    sentences.push(
      words.text('tools.headline.no-errors', {
        calls: view.tools.reduce((sum, { count }) => sum + count, 0),
        tools: view.tools.length,
      }),
    );
  return sentences.slice(0, MOST_SENTENCES);
}
