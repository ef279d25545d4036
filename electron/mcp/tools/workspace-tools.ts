import { z } from 'zod';
import { nextOffsetSchema, pageOf } from '../../../shared/export/excerpts/bounds.ts';
import {
  hotspotsPage,
  hotspotsPageInput,
  hotspotsPageSchema,
} from '../../../shared/export/excerpts/hotspots.ts';
import { taskHitSchema, taskSearchInput } from '../../../shared/export/excerpts/tasks.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { isoTime } from '../../../shared/model/events/time.ts';
import { taskName, tool } from './tool.ts';

export const findTasks = tool({
  name: 'find_tasks',
  title: 'Find tasks',
  description: `Lists or searches the recorded runs of an agent, which Inquest calls tasks. A task must match every part of the query:
- words, or the starts of words: late refund. Part of a task's id also matches
- "an exact phrase"
- tool:NAME, agent:NAME and status:ok|error|timeout, which together describe one step: tool:refund status:error
- rule:NAME for a finding, such as rule:retry-loop or rule:laundering
- outcome:good|bad|unknown
The parts may match in different steps, so use one phrase to find one statement. Tasks that match only thanks to their system prompt come last, and \`match\` says so.`,
  input: taskSearchInput.extend({
    hotspot: z.string().optional().describe('Only the tasks behind this row of `hotspots`.'),
  }),
  output: z.object({
    total: z.int(),
    tasks: z.array(taskName.extend(taskHitSchema.shape)),
    next_offset: nextOffsetSchema,
    why_none: z.string().optional(),
    among_latest: z
      .int()
      .optional()
      .describe('The row’s tasks were sought only among this many of the latest.'),
    searched_since: z
      .string()
      .optional()
      .describe('Words were sought only from this day. Give `since` for earlier ones.'),
  }),
  async run({ hotspot, ...search }, { connection, signal }) {
    const { engine, reader, words } = connection;
    const behind = hotspot === undefined ? undefined : connection.hotspots.get(hotspot);
    if (hotspot !== undefined && !behind) throw new UserError('excerpt.no-hotspot');
    if (search.query.trim() && (await engine.call('search.unindexed', {})) > 0)
      await engine.call('search.index', {}, { signal });
    const request = { ...search, ...reader, behind };
    const { total, hits, searchedSince, amongLatest } = await engine.call(
      'excerpts.tasks',
      request,
      { signal },
    );
    const rows = hits.map(({ task, shown, facts }) => ({
      ...connection.nameOf(task, shown),
      ...facts,
    }));
    const { items: tasks, next_offset } = pageOf(rows, search.offset, total);
    const absent = total === 0 && (await engine.call('search.absent', { text: search.query }));
    return {
      total,
      tasks,
      next_offset,
      why_none: absent ? words.say(absent) : undefined,
      among_latest: amongLatest,
      searched_since: searchedSince === undefined ? undefined : isoTime(searchedSince).slice(0, 10),
    };
  },
});

export const hotspots = tool({
  name: 'hotspots',
  title: 'Rank what goes wrong',
  description:
    'Ranks what goes wrong across all tasks: tools, error messages, findings, differences from what was expected, and steps that launder confidence. Use it to see whether one task’s fault is common. A row whose tasks fail more often is not thereby the cause. `differences` is the nearest to a list of mistakes, but misses tasks that have nothing to be compared with.',
  input: hotspotsPageInput,
  output: hotspotsPageSchema.extend({ incomplete: z.string().optional() }),
  async run(input, { connection, signal }) {
    const view = await connection.engine.call('hotspots.get', {}, { signal });
    const status = await connection.engine.call('database.status', {}, { signal });
    return {
      ...hotspotsPage(view, input, connection, (row) => connection.hotspots.of(row)),
      incomplete: status?.unfinished ? connection.words.text('database.unfinished') : undefined,
    };
  },
});
