import { hash } from 'node:crypto';
import type { AnalysedTask } from '../../../../shared/analysis/analyse.ts';
import { jsonToText } from '../../../../shared/base/json.ts';
import { remembering } from '../../../../shared/base/remember.ts';
import type { Traits } from '../../../../shared/task/search/query.ts';
import { foldText } from '../../../../shared/task/search/terms.ts';
import { isSearched, toolOf, traitsOf } from '../../../../shared/task/search/traits.ts';

const LONGEST_KEPT_VALUE = 48;

const quoted = remembering((name) => JSON.stringify(name));

/** A field and its value, as `field_values` holds them. Without a value, what every such entry starts with. */
export function fieldEntry(name: string, value?: string): string {
  const start = `\n${quoted(name)}`;
  if (value === undefined) return start;
  const folded = foldText(value.trim());
  const kept = folded.length > LONGEST_KEPT_VALUE ? hash('sha256', folded, 'base64') : folded;
  return start + JSON.stringify(kept);
}

function tagged(tag: string, value: string | undefined): string {
  return value === undefined ? '' : `\t${tag}${quoted(value)}`;
}

/** The status stands at both ends, so that any two of the three are neighbours. */
function stepEntry({ tool, agent, status }: Traits): string {
  return `${tagged('s', status)}${tagged('t', tool)}${tagged('a', agent)}${tagged('s', status)}\n`;
}

/** What `step_traits` holds when some step has all these traits. */
export function traitsEntry({ tool, agent, status }: Traits): string {
  const names = tagged('t', tool) + tagged('a', agent);
  return tool === undefined ? names + tagged('s', status) : tagged('s', status) + names;
}

/** The distinct values that a task's steps hold, for the list's filters. */
export function valuesOf(analysed: AnalysedTask) {
  const names = new Set<string>();
  const confidences = new Set<number>();
  const entries = new Set<string>();
  const tools = new Set<string>();
  const traits = new Set<string>();
  for (const step of analysed.steps) {
    const [{ event }, tool] = [step, toolOf(step)];
    if (tool !== undefined) tools.add(tool);
    if (isSearched(step)) traits.add(stepEntry(traitsOf(step)));
    if (event.confidence !== undefined) confidences.add(event.confidence);
    if (!event.fields) continue;
    for (const [name, value = null] of Object.entries(event.fields)) {
      names.add(name);
      entries.add(fieldEntry(name, jsonToText(value)));
    }
  }
  return {
    fieldNames: [...names],
    confidences: [...confidences],
    tools: [...tools],
    stepTraits: [...traits].join(''),
    fieldValues: [...entries].join(''),
  };
}
