import { foldText } from '../../base/identity.ts';
import { ensure } from '../../base/maps.ts';
import { CATALOGUES } from '../../i18n/catalogue.ts';
import { stepNameKey } from '../../i18n/step-names.ts';
import type { Glossary } from '../../model/settings/settings.ts';

export type TermKind = keyof Glossary;

const MCP_TOOL = /^mcp__((?:(?!__).)+)__(.+)$/;

export function spaced(name: string): string {
  return /\s/.test(name) ? name : name.replace(/_+/g, ' ').trim() || name;
}

export function tidiedTool(name: string): string {
  return /^[a-z]+$|_/.test(name)
    ? spaced(name.replace(MCP_TOOL, '$2_($1)')).replace(/^./, (first) => first.toUpperCase())
    : name;
}

export function isSnakeCase(text: string): boolean {
  return /^[a-z]+(_[a-z]+)+$/.test(text);
}

/** How Explain shows what the log wrote. Other values are shown as they are, and their case matters. */
const SHOWN: Record<TermKind, (written: string) => string[]> = {
  steps(name) {
    const key = stepNameKey(name);
    return key ? Object.values(CATALOGUES).map((words) => words[key]) : [tidiedTool(name)];
  },
  fields: (name) => [spaced(name)],
  values: (text) => (isSnakeCase(text) ? [spaced(text)] : []),
};

/** Finds a glossary's entries, whether a term was typed as the log has it or as Explain shows it. */
export class Terms {
  private readonly glossary: Glossary;
  private readonly folded = new Map<TermKind, Map<string, string[]>>();

  constructor(glossary: Glossary) {
    this.glossary = glossary;
  }

  termFor(kind: TermKind, written: string): string | undefined {
    const terms = this.glossary[kind];
    if (Object.hasOwn(terms, written)) return written;
    const folded = ensure(this.folded, kind, () => Map.groupBy(Object.keys(terms), foldText));
    if (folded.size === 0) return undefined;
    return SHOWN[kind](written).flatMap((shown) => folded.get(foldText(shown)) ?? [])[0];
  }

  meaningOf(kind: TermKind, written: string): string | undefined {
    const term = this.termFor(kind, written);
    return term === undefined ? undefined : this.glossary[kind][term];
  }
}

/** A glossary with each kind's entries as `choose` gives them. */
export function mapGlossary(
  glossary: Glossary,
  choose: (entries: [term: string, meaning: string][], kind: TermKind) => [string, string][],
): Glossary {
  const of = (kind: TermKind) => Object.fromEntries(choose(Object.entries(glossary[kind]), kind));
  return { steps: of('steps'), fields: of('fields'), values: of('values') };
}

/** `own`, and those entries of `other` that it has no word for. */
export function joinGlossaries(own: Glossary, other: Glossary): Glossary {
  const terms = new Terms(own);
  return mapGlossary(other, (entries, kind) => [
    ...Object.entries(own[kind]),
    ...entries.filter(([term]) => terms.termFor(kind, term) === undefined),
  ]);
}
