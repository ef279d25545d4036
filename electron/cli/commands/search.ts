import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError, Option } from 'commander';
import { MOST_HITS, type SearchHit } from '../../../shared/api/commands/search.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { parseQuery } from '../../../shared/task/search/query.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import { taskLabel } from '../print/task-text.ts';
import { action, type Invocation } from '../options/invocation.ts';
import { notEmpty, readingCommand, type ReadingOptions } from '../options/options.ts';
import {
  type RedactionFlags,
  redactionOf,
  redactionOptions,
} from '../options/redaction-options.ts';
import { showStatus, printNotice } from '../terminal/status.ts';
import { paint, words } from '../terminal/text.ts';
import { readWorkspace, type Workspace } from '../workspace/workspace.ts';
import { periodOption } from './period-options.ts';

interface SearchOptions extends ReadingOptions, RedactionFlags {
  query: string;
  limit?: number;
  since?: number;
  until?: number;
}

function parseLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError(words.text('search.usage.limit'));
}

function hitJson({ task, step, snippet, request = '' }: SearchHit) {
  return {
    task_id: task.id,
    namespace: task.namespace || undefined,
    event_id: step?.id ?? null,
    snippet: snippet?.pieces.join('') ?? request,
  };
}

function hitText({ task, step, snippet, request }: SearchHit): string {
  const heading = [paint('bold', taskLabel(task))];
  if (step) heading.push(paint([], shownName(words, step.name)), paint('dim', step.id));
  const quoted = snippet
    ? `${paint('dim', words.text(`search.part.${snippet.part}`))}  ${snippet.pieces
        .map((piece, index) => paint(index % 2 ? ['bold', 'underline'] : [], piece))
        .join('')}`
    : request && paint([], request);
  return `${heading.join(paint('dim', ' · '))}\n${quoted ? `  ${quoted}\n` : ''}\n`;
}

/** A misspelt id or namespace must not read as a search that found nothing. */
async function checkScope({ engine }: Workspace, { task: id, namespace }: SearchOptions) {
  if (id === undefined && namespace === undefined) return;
  if ((await engine.call('report.candidates', { taskId: id, namespace })).length > 0) return;
  throw id === undefined
    ? new UserError('cli.no-namespace', { namespace: namespace! })
    : new UserError('cli.no-task', { id });
}

async function printHits(
  { options, output, signal }: Invocation<SearchOptions>,
  { engine }: Workspace,
) {
  const { query: text, task: onlyId, namespace: inNamespace, limit: most = Infinity } = options;
  const request = {
    text,
    onlyId,
    inNamespace,
    since: options.since,
    until: options.until,
    printing: redactionOf(options),
  };
  let [count, shown] = [Infinity, 0];
  let searchedSince: number | undefined;

  async function* each<Form>(form: (hit: SearchHit) => Form) {
    while (shown < Math.min(count, most) && !output.closed) {
      const page = { ...request, offset: shown, limit: Math.min(MOST_HITS, most - shown) };
      const found = await engine.call('search.workspace', page, { signal });
      [count, shown, searchedSince] = [found.total, shown + found.hits.length, found.searchedSince];
      yield* found.hits.map(form);
      // Ctrl-C is heard only in a pause.
      await setImmediate();
      signal.throwIfAborted();
    }
  }

  if (options.json) await output.json({ tasks: each(hitJson) });
  else for await (const lines of each(hitText)) await output.write(lines);
  await output.flush();
  if (searchedSince !== undefined)
    printNotice(
      words.text('database.cli.searched-since', { time: formatTime(words, searchedSince, 'full') }),
    );
  const absent = count === 0 && (await engine.call('search.absent', { text }));
  if (absent) printNotice(words.say(absent));
  else if (count > most) printNotice(words.text('search.found-more', { count, shown: most }));
  else if (!options.json) printNotice(words.text('search.found', { count }));
}

export const searchCommand = readingCommand(
  'search',
  'search.help',
  new Option('--query <text>', words.text('search.help.query'))
    .argParser((text) => notEmpty(text.trim()))
    .makeOptionMandatory(),
  new Option('--limit <count>', words.text('search.help.limit')).argParser(parseLimit),
  periodOption('since', 'search.help.since'),
  periodOption('until', 'search.help.until'),
  ...redactionOptions(),
).action(
  action<SearchOptions>((invocation) => {
    const { files, options, signal } = invocation;
    // Before any file is read, so that a wrong filter is refused at once.
    const { terms } = parseQuery(options.query);
    if (options.settings !== undefined && (files.length === 0 || options.db !== undefined))
      throw new UserError('cli.fleet.own-settings');
    return readWorkspace(invocation, async (workspace) => {
      const { engine } = workspace;
      await checkScope(workspace, options);
      const onProgress = ({ done }: { done: number }) =>
        showStatus(words.text('search.indexing', { count: done }));
      if (terms.length > 0) await engine.call('search.index', {}, { signal, onProgress });
      await printHits(invocation, workspace);
    });
  }),
);
