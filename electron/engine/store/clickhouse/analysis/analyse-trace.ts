import type { Prompts } from '../../../../../importers/common/messages/prompts.ts';
import { assembleTask } from '../../../../../importers/index.ts';
import type { AssembledTask } from '../../../../../importers/read/source.ts';
import { type AnalysedTask, analyseTask } from '../../../../../shared/analysis/analyse.ts';
import type { Conclusions } from '../../../../../shared/analysis/conclusions.ts';
import { TASK_EVENTS, TRACE_MEGABYTES } from '../../../../../shared/base/limits.ts';
import { message } from '../../../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../../../shared/model/imports/options.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { detailOf } from '../../../system/errors.ts';
import type { State } from '../database/database.ts';
import type { Trace } from '../source/trace.ts';

/** How a source's records are read. */
export interface Reading {
  file: string;
  format: string;
  options: ReadOptions;
}

export function readingOf({ source, description }: State): Reading {
  return { file: source.name, format: source.format, options: description.options };
}

/** A record's key and line are its place in the trace, from 1. */
export function assembleTrace(
  { id, records }: Trace,
  reading: Reading,
  prompts?: Prompts,
): AssembledTask {
  if (records === 'too-large') {
    const limits = { id, events: TASK_EVENTS, megabytes: TRACE_MEGABYTES };
    return { events: [], warnings: [message('database.trace-too-large', limits)] };
  }
  const stored = records.map((text, at) => ({ key: at + 1, line: at + 1, text, ...reading }));
  return assembleTask(stored, prompts);
}

export function analyseTrace(
  trace: Trace,
  reading: Reading,
  settings: Settings,
  conclusions: Conclusions,
): AnalysedTask {
  try {
    const { events, warnings } = assembleTrace(trace, reading);
    if (events.length + warnings.length === 0) warnings.push(message('engine.noSteps'));
    return analyseTask(events, settings, warnings, conclusions);
  } catch (error) {
    // One trace that defeats us must not stop every scan that meets it.
    return analyseTask([], settings, [
      message('engine.analysisFailed', { detail: detailOf(error) }),
    ]);
  }
}
