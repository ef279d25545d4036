type Value = string | number;

class Parameter {
  readonly type: string;
  readonly value: Value | readonly Value[];

  constructor(type: string, value: Value | readonly Value[]) {
    this.type = type;
    this.value = value;
  }
}

/** Part of a query. Its values travel as parameters, and never in the query's text. */
export class Sql {
  readonly parts: readonly (string | Parameter)[];

  constructor(parts: readonly (string | Parameter)[]) {
    this.parts = parts;
  }

  render(): { query: string; query_params: Record<string, unknown> } {
    const names = new Map<Parameter, string>();
    const texts = this.parts.map((part) => {
      if (typeof part === 'string') return part;
      if (!names.has(part)) names.set(part, `p${names.size}`);
      return `{${names.get(part)}:${part.type}}`;
    });
    const values = [...names].map(([{ value }, name]) => [name, value] as const);
    return { query: texts.join(''), query_params: Object.fromEntries(values) };
  }
}

const typeOf = (value: Value) =>
  typeof value === 'string' ? 'String' : Number.isSafeInteger(value) ? 'Int64' : 'Float64';

export function sql(texts: TemplateStringsArray, ...values: (Sql | Value)[]): Sql {
  return new Sql(
    texts.flatMap((text, at) => {
      const value = values[at];
      if (value === undefined) return text;
      return [
        text,
        ...(value instanceof Sql ? value.parts : [new Parameter(typeOf(value), value)]),
      ];
    }),
  );
}

/** Only for text that stands in our own code. */
export const fixed = (text: string) => new Sql([text]);

export function tableNamed(database: string, table: string): Sql {
  return new Sql([new Parameter('Identifier', database), '.', new Parameter('Identifier', table)]);
}

export function joined(parts: readonly Sql[], between: string): Sql {
  return new Sql(parts.flatMap((part, at) => (at === 0 ? part.parts : [between, ...part.parts])));
}

export function allOf(conditions: readonly (Sql | false | undefined)[]): Sql {
  const given = conditions.filter((condition) => condition instanceof Sql);
  return given.length > 0 ? sql`(${joined(given, ') AND (')})` : sql`1`;
}

/** A server takes 128 kB in a parameter by default, and a character may need three bytes. */
const MOST_PARAMETER_CHARACTERS = 40_000;

/** An array of texts, or of whole numbers. */
export function listOf(values: readonly string[] | readonly number[]): Sql {
  const type = `Array(${typeOf(values[0] ?? '')})`;
  const lists: Value[][] = [[]];
  let characters = 0;
  for (const value of values) {
    const length = String(value).length + 3;
    if ((characters += length) > MOST_PARAMETER_CHARACTERS) {
      lists.push([]);
      characters = length;
    }
    lists.at(-1)!.push(value);
  }
  const parameters = lists.map((list) => new Sql([new Parameter(type, list)]));
  return sql`arrayConcat(${joined(parameters, ', ')})`;
}

/** Follows an expression. `GLOBAL` sends a cluster's shards the set, in place of a query too long to parse. */
export function isIn(values: readonly string[] | readonly number[]): Sql {
  return sql`GLOBAL IN (SELECT arrayJoin(${listOf(values)}))`;
}
