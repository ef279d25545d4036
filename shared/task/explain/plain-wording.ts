import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { embeddedJson, isJsonObject, type Json, leavesOf, opened } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { gistOf } from '../../base/text.ts';
import { type Message, message } from '../../i18n/message.ts';
import { stepNameKey } from '../../i18n/step-names.ts';
import type { Glossary } from '../../model/settings/settings.ts';
import { isSnakeCase, spaced, Terms, tidiedTool } from './glossary.ts';

const MACHINE_ID = /[0-9a-f]{12}|[0-9a-f]{8}-[0-9a-f]{4}/i;
const ID_KEY = /(^|[_-])(id|ids|uuid|metadata)$|[a-z]Ids?$/;
const MOST_PARTS = 12;
const MOST_ARGUMENTS = 80;
const LONGEST_ARGUMENT = 100;
const LONGEST_ONLY_ARGUMENT = 240;

/** Half a word can read as another word, and half an id as another id. */
function atWordEnd(value: Json, length: number): string {
  const gist = gistOf(value, length);
  return gist.length < length ? gist : gist.replace(/ [!-~]{0,24}…$/, ' …');
}

/** The log's names and values as a lay reader should see them: renamed, and with no JSON. */
export class PlainWording {
  private readonly terms: Terms;
  private readonly steps: readonly LabelledStep[];
  private readonly agentsByName = new Map<string, Set<string | undefined>>();

  constructor(glossary: Glossary, steps: readonly LabelledStep[]) {
    this.terms = new Terms(glossary);
    this.steps = steps;
    for (const { name, event } of steps)
      ensure(this.agentsByName, name, () => new Set()).add(event.agent);
  }

  /** With its agent, where several agents have a step of that name. */
  step(index: number): Message {
    const { name, event, kind } = this.steps[index]!;
    const renamed = this.terms.meaningOf('steps', name);
    const unnamed = event.name === undefined && (MACHINE_ID.test(name) || /\d/.test(name));
    if (renamed === undefined && unnamed) return message(`plain.${kind}`);

    const nameKey = renamed === undefined && stepNameKey(name);
    const text = nameKey ? message(nameKey) : this.tool(name);
    const shared = event.agent !== undefined && this.agentsByName.get(name)!.size > 1;
    return shared
      ? message('plain.by-agent', { step: text, agent: this.value(event.agent!, 40) })
      : message('plain.text', { text });
  }

  /** By its name alone, which serves a tool that the task never called. */
  tool(name: string): string {
    return gistOf(this.terms.meaningOf('steps', name) ?? tidiedTool(name));
  }

  isRenamed(index: number): boolean {
    return this.terms.meaningOf('steps', this.steps[index]!.name) !== undefined;
  }

  renamedField(name: string): string | undefined {
    return this.terms.meaningOf('fields', name);
  }

  field(name: string): string {
    return this.renamedField(name) ?? spaced(name);
  }

  value(value: Json, length = 160): string {
    return atWordEnd(this.spell(value), length);
  }

  /** As the log wrote it, unless the glossary renames it: an id or a path must not be tidied. */
  exact(value: Json, length = LONGEST_ARGUMENT): string {
    return atWordEnd(this.terms.meaningOf('values', String(value)) ?? value, length);
  }

  /** The same data with the glossary's keys and values. */
  renamed(written: Json): Json {
    const value = opened(written);
    if (Array.isArray(value)) return value.map((item) => this.renamed(item));
    if (!isJsonObject(value)) return this.terms.meaningOf('values', String(value)) ?? value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [
        this.renamedField(key) ?? key,
        this.renamed(inner ?? null),
      ]),
    );
  }

  /** A call's arguments with their ids, as in “cabin: economy · flights: HAT1, 20 May; HAT2, 21 May”. */
  arguments(input: Json | undefined, except?: string): string {
    const leaves = leavesOf(input)
      .filter(
        ({ path, value }) => value !== null && value !== '' && (!except || path[0] !== except),
      )
      .take(MOST_ARGUMENTS + 1)
      .toArray();
    const length = leaves.length === 1 ? LONGEST_ONLY_ARGUMENT : LONGEST_ARGUMENT;
    const byArgument = Map.groupBy(leaves.slice(0, MOST_ARGUMENTS), ({ path }) => path[0]);
    const phrases = [...byArgument].map(([name, values]) => {
      const items = Map.groupBy(values, ({ path }) => typeof path[1] === 'number' && path[1]);
      const texts = [...items.values()].map((item) =>
        item.map(({ path, value }) => {
          const key = path.slice(1).findLast((part) => typeof part === 'string');
          const text = this.exact(value, length);
          // Within a list of records, text speaks for itself, and a number or a flag does not.
          const speaks = typeof path[1] === 'number' && typeof value === 'string';
          return key === undefined || speaks ? text : `${this.field(key)} ${text}`;
        }),
      );
      const listed = texts.map((item) => item.join(', ')).join('; ');
      return typeof name === 'string' ? `${gistOf(this.field(name))}: ${listed}` : listed;
    });
    return phrases.join(' · ') + (leaves.length > MOST_ARGUMENTS ? ' …' : '');
  }

  private spell(value: Json): string {
    if (Array.isArray(value))
      return this.list(
        value.slice(0, MOST_PARTS).map((item) => this.spell(item)),
        '; ',
      );
    if (isJsonObject(value)) {
      const entries = Object.entries(value)
        .filter(([key]) => !ID_KEY.test(key))
        .slice(0, MOST_PARTS);
      return this.list(
        entries.map(([key, inner]) => {
          const [name, text] = [this.field(key), this.spell(inner ?? null)];
          const nested = [inner].flat().some(isJsonObject);
          return text && (nested ? `${name} (${text})` : `${name}: ${text}`);
        }),
        ', ',
      );
    }
    if (value === null) return '';
    const text = String(value);
    const inner = text.length < 100_000 ? embeddedJson(text, 'as-text') : undefined;
    return (
      this.terms.meaningOf('values', text) ??
      (inner === undefined ? withoutMarkup(text.slice(0, 4000)) : this.spell(inner))
    );
  }

  private list(parts: string[], separator: string): string {
    return parts.filter(Boolean).join(separator);
  }
}

/** A table’s rows become phrases, since a quotation stands on one line. */
function withoutTables(text: string): string {
  return text.replace(/^[ \t]*\|(.*)\|[ \t\r]*$/gm, (_row, cells: string) =>
    /^[-:| ]*$/.test(cells)
      ? ''
      : `${cells
          .split('|')
          .map((cell) => cell.trim())
          .join(', ')};`,
  );
}

/** Models write Markdown and call syntax into plain text. */
function withoutMarkup(text: string): string {
  if (isSnakeCase(text)) return spaced(text);
  const bare = withoutTables(text).replace(/\*\*|```\w*|^#+ /gm, '');
  return /[{[]\s*["'][^"']+["']\s*:/.test(bare) ? bare.replace(/[{}[\]"]/g, '') : bare;
}
