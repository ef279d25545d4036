import { hash } from 'node:crypto';
import type { excerptCommands } from '../../../shared/api/commands/excerpts.ts';
import { comparisonPage } from '../../../shared/export/excerpts/comparison.ts';
import type { HotspotRow } from '../../../shared/export/excerpts/hotspots.ts';
import { searchSteps, tracingValue } from '../../../shared/export/excerpts/matching-steps.ts';
import { overviewOf } from '../../../shared/export/excerpts/overview.ts';
import { checkCitations } from '../../../shared/export/excerpts/citations.ts';
import { indexOfStep } from '../../../shared/export/excerpts/step-parts.ts';
import { stepInFull } from '../../../shared/export/excerpts/step.ts';
import { taskHit, type TaskHits } from '../../../shared/export/excerpts/tasks.ts';
import { transcriptOf } from '../../../shared/export/excerpts/transcript.ts';
import { redactRecorded } from '../../../shared/export/redaction/redact-recorded.ts';
import { redactorFor, redactorsFor } from '../../../shared/export/redaction/redact-task.ts';
import { redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import { hitAt, hitIn } from '../../../shared/export/search-hit.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { comparing } from '../../../shared/task/compare/compare.ts';
import { parseQuery } from '../../../shared/task/search/query.ts';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import { inSlices } from '../system/time-slices.ts';
import type { Context, Handlers } from './context.ts';
import { fleetHandlers } from './fleet.ts';
import { readingTexts } from './search.ts';
import { loadShown, readable } from './shown-task.ts';

/** More than a person would go through. */
const MOST_NOTES = 50;

async function tasksBehind(row: HotspotRow, context: Context, only?: TaskRef) {
  const scope = { filter: {}, only };
  return 'step' in row
    ? fleetHandlers['hotspots.behind']({ ...scope, ...row, figure: 'flagged' }, context)
    : fleetHandlers['hotspots.behind-row']({ ...scope, ...row, figure: 'runs' }, context);
}

export const excerptHandlers: Handlers<keyof typeof excerptCommands> = {
  async 'excerpts.tasks'(input, context) {
    const { store, signal } = context;
    const { query: text, behind, sort, offset, limit, redaction, language } = input;
    const picked = behind && (await tasksBehind(behind, context));
    const among = picked && { label: '', tasks: picked.tasks };
    const [since, until] = [input.since, input.until].map((day) =>
      day ? Date.parse(day) : undefined,
    );
    const filter = { text, among, since, until };
    const { rows, ...counted } = await store.list.page({ filter, sort, offset, limit });
    const [query, settings] = [parseQuery(text), await store.annotations.settings()];
    async function* reading() {
      const hits: TaskHits['hits'] = [];
      for (const row of rows) {
        const analysed = await store.tasks.analyse(row.task, settings);
        if (!analysed) continue;
        const redactor = redactorFor(analysed, redaction);
        const notes = await store.annotations.passages(row.task);
        const hit = hitIn(row.task.id, analysed, notes, query, redactor);
        const { stepId } = behind && !hit.step ? await tasksBehind(behind, context, row.task) : {};
        const counted = analysed.steps.findIndex(({ id }) => id === stepId);
        const shown = counted < 0 ? hit : hitAt(redactor.task.steps[counted]!, query);
        hits.push(taskHit(row, redactor, shown, wordsFor(language)));
        yield;
      }
      return hits;
    }
    return {
      ...counted,
      amongLatest: picked?.amongLatest,
      hits: await inSlices(reading(), signal),
    };
  },

  async 'excerpts.transcript'(input, context) {
    const shown = await loadShown(context, input);
    if (input.from > 1) return transcriptOf(shown, input, undefined);
    const stored = await context.store.annotations.conclusions(input.task);
    const recorded = redactsAnything(input.redaction)
      ? redactRecorded(stored, shown.redactor)
      : stored;
    return transcriptOf(shown, input, overviewOf(shown.view, recorded, wordsFor(input.language)));
  },

  async 'excerpts.step'(input, context) {
    const shown = await loadShown(context, input);
    const index = indexOfStep(shown, input.step);
    return stepInFull(shown, index, input, wordsFor(input.language));
  },

  async 'excerpts.search'(input, context) {
    const shown = await loadShown(context, input);
    return searchSteps(shown, await inSlices(readingTexts(shown.task), context.signal), input);
  },

  'excerpts.trace': async (input, context) =>
    inSlices(tracingValue(await loadShown(context, input), input), context.signal),

  async 'excerpts.compare'({ task, other, offset, redaction }, context) {
    const load = async (ref: TaskRef) => readable(await context.loadTask(ref));
    const [left, right] = redactorsFor([await load(task), await load(other)], redaction);
    const comparison = await inSlices(comparing(left!.task, right!.task), context.signal);
    const shownOther = { namespace: right!.name(other.namespace), id: right!.name(other.id) };
    const runs = { left: left!.task.steps, right: right!.task.steps };
    return { shownOther, ...comparisonPage(comparison, runs, offset) };
  },

  async 'proposals.add'(input, context) {
    const { task, kind, step, text, client, citations } = input;
    const { annotations } = context.store;
    const shown = await loadShown(context, input);
    const index = step === null ? null : indexOfStep(shown, step);
    const cited = checkCitations(shown, citations);
    if (
      kind === 'root-cause' &&
      !cited.some((citation) => citation.isOwn && citation.index === index)
    )
      throw new UserError('proposal.cause-uncited');

    const idAt = (at: number) => shown.original.steps[at]!.id;
    const eventId = index === null ? null : idAt(index);
    // A task has one proposed root cause, and a note that is sent twice is one note.
    const id =
      kind === 'note' ? hash('sha256', JSON.stringify([eventId, text])).slice(0, 16) : kind;
    const { proposals } = await annotations.conclusions(task);
    if (kind === 'note' && proposals.filter((one) => one.kind === kind).length >= MOST_NOTES)
      throw new UserError('proposal.too-many', { count: proposals.length });
    const quotations = cited.map((one) => ({ eventId: idAt(one.index), text: one.text }));
    const proposal = { kind, eventId, text, quotations, client, writtenAt: Date.now() };
    await annotations.edit(task, { kind: 'proposal', id, proposal });
    return cited.map((one) => ({ step: stepNumber(one.index), quote: one.text }));
  },
};
