import { isNotStated, readFigure, toShare } from '../../../shared/model/events/confidence.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { excerptOf, type Json } from '../../../shared/base/json.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';

/** What finding confidence met on the way, for whoever settles the scale or warns the user. */
export interface FigureNotes {
  /** Bare numbers, whose meaning depends on the scale. */
  figures: number[];
  unread: { where: string; value: string; offScale: boolean }[];
}

const NOTES = Symbol('figure notes');
type NotedOptions = ReadOptions & { [NOTES]?: FigureNotes };

/** The notes travel with the options, so that no format has to pass them on. They are never stored. */
export function withNotes(options: ReadOptions, notes: FigureNotes): NotedOptions {
  return { ...options, [NOTES]: notes };
}

export function noteFigures(options: NotedOptions, figures: number[]): void {
  for (const figure of figures) options[NOTES]?.figures.push(figure);
}

/** A confidence that cannot be read stays in view among the step's other keys. */
export function noteUnread(event: LogEvent, where: string, value: Json, options: NotedOptions) {
  if (isNotStated(value)) return;
  const figure = readFigure(value);
  const offScale = figure !== undefined && figure.bare && toShare(figure, 'percent') !== undefined;
  event.extra = { ...event.extra, unread_confidence: value };
  options[NOTES]?.unread.push({ where: excerptOf(where), value: excerptOf(value), offScale });
}
