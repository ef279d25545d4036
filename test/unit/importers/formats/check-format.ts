import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { excerptOf } from '../../../../shared/base/json.ts';
import { writeEvent } from '../../../../shared/model/events/write-event.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';

export const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));

export const misreadCase = (name) =>
  readFileSync(new URL(`../../../cases/misread/${name}`, import.meta.url));

/** Reads and analyses text or bytes under a name that gives no hint of the format. */
export async function analyseContent(content, options = {}) {
  const { tasks, rejections, reading } = await readAll(memorySource('data', content), options);
  const analysed = new Map(
    [...tasks].map(([id, task]) => [id, analyseTask(task.events, DEFAULT_SETTINGS, task.warnings)]),
  );
  return { tasks: analysed, rejections, reading };
}

/** A line for each step, in task order: `2 tool search @agent [error] ← 1: its output`. */
export function outline({ steps }) {
  return steps.map(({ event, role, parents }, index) => {
    const marks = [
      role !== 'event' && role,
      event.plumbing && 'plumbing',
      event.status !== 'ok' && event.status,
      event.withheld,
      event.confidence !== undefined && String(event.confidence),
    ].filter(Boolean);
    const sources = parents.toSorted((a, b) => a - b).map((parent) => parent + 1);
    const head = [
      index + 1,
      event.kind,
      event.name,
      event.agent && `@${event.agent}`,
      marks.length > 0 && `[${marks.join(', ')}]`,
      sources.length > 0 && `← ${sources.join(',')}`,
    ];
    const result = event.output === undefined ? '' : `: ${excerptOf(event.output, 50)}`;
    return head.filter(Boolean).join(' ') + result.replace(/\s+/g, ' ');
  });
}

/** Each as `rule: source → step`, by name. */
export function findingsOf({ steps, findings }) {
  const nameOf = (index) => steps[index].event.name ?? steps[index].id;
  return findings.map(({ rule, source, step }) => `${rule}: ${nameOf(source)} → ${nameOf(step)}`);
}

const resultsOf = (tasks) =>
  [...tasks].map(([id, task]) => [id, task.verdict, task.findings, outline(task)]);

/**
 * Checks that a file in test/fixtures, or given bytes, is detected by content, is read whole, and gives the same
 * graph and findings after export and re-import. The caller asserts on what is returned.
 */
export async function checkFormat(format, source, options = {}) {
  const content = typeof source === 'string' ? fixture(source) : source;
  const { tasks, rejections, reading } = await analyseContent(content, options);
  expect(reading.format).toBe(format);
  expect(rejections).toEqual([]);
  expect(tasks.size).toBeGreaterThan(0);

  const exported = [...tasks].flatMap(([id, { events }]) =>
    events.map((event) => JSON.stringify(writeEvent(id, event))),
  );
  const again = await analyseContent(exported.join('\n'));
  expect(again.reading.format).toBe('inquest');
  expect(again.rejections).toEqual([]);
  expect(resultsOf(again.tasks)).toEqual(resultsOf(tasks));

  const all = [...tasks.values()];
  return {
    tasks,
    reading,
    events: all.flatMap((task) => task.events),
    outline: all.flatMap(outline),
    findings: all.flatMap(findingsOf),
  };
}
