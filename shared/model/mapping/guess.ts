import { isNotStated, readFigure } from '../events/confidence.ts';
import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { type EventKey, plainSpelling, roleOf } from '../events/keys.ts';
import { readInstant } from '../events/time.ts';
import { readKind, readStatus, readText, readTexts } from '../events/values.ts';
import { valuesByPath } from './columns.ts';

export type KeyMap = Partial<Record<EventKey, string>>;

const isText = (value: Json) => readText(value) !== undefined;
const isIds = (value: Json) => readTexts(value) !== undefined;
const isAnything = () => true;
const isTime = (value: Json) => (readInstant(value)?.ms ?? 0) > Date.UTC(1990, 0);
const isShare = (value: Json) => {
  const number = readFigure(value)?.number ?? -1;
  return isNotStated(value) || (number >= 0 && number <= 100);
};

/** Names in plain spelling, and what most values must be. A bare “score” is not confidence. */
const SIGNS: [EventKey, RegExp, (value: Json) => boolean][] = [
  [
    'task_id',
    /^(?:task|trace|run|session|conversation|thread|case|job|episode|workflow|ticket|claim)(?:id|no|number|ref|key|uuid)?$|^(?:任务|会话)/,
    isText,
  ],
  [
    'parent_id',
    /^(?:parent|prev|depends|after$|follows|causedby|upstream|replyto|inreplyto|父|上一步)/,
    isIds,
  ],
  [
    'event_id',
    /^(?:step|event|node|span|msg|message|row|seq)(?:id|no|number|ref|key|uuid|index)$|^(?:uuid|uid|seq|ref|key|步骤编号)$/,
    isText,
  ],
  ['end_timestamp', /^(?:end|finish|completed|stop|结束)/, isTime],
  ['timestamp', /time|date|^(?:start|created|logged|when$|at$)|时间/, isTime],
  [
    'confidence',
    /confiden|(?<!un)certainty(?:pct|percent|score|level)?$|^(?:conf|prob|probability|sure|sureness)(?:pct|percent)?$/,
    isShare,
  ],
  [
    'agent',
    /^(?:agent|actor|who|author|speaker|sender|worker|component|service|bot|role)(?:name|id)?$|智能体/,
    isText,
  ],
  ['kind', /type$|kind$|^category$/, (value) => readKind(value) !== undefined],
  ['status', /status$|^(?:state|outcome)$/, (value) => readStatus(value) !== undefined],
  [
    'name',
    /^(?:step|event|tool|action|operation|op|function|stage|activity)(?:name|title)?$|^(?:title|label|what)$|步骤/,
    isText,
  ],
  ['input', /^(?:input|prompt|question|query|request|args|arguments)s?(?:text)?$|输入/, isAnything],
  [
    'output',
    /^(?:output|result|response|answer|reply|completion|content|text|message|said)s?(?:text)?$|输出|结果/,
    isAnything,
  ],
  ['evidence', /^(?:evidence|sources|citations|references|documents)|证据/, isAnything],
  ['caveats', /^(?:caveat|warnings|doubts|limitations|assumptions)/, isAnything],
];

/** Without the unit that a heading may end in, as in “Certainty (%)”. */
function bareName(name: string): string {
  return plainSpelling(name.replace(/[([（][^([（]*[)\]）]\s*$|%\s*$/, ''));
}

function mostly(values: Json[], fits: (value: Json) => boolean): boolean {
  return values.filter(fits).length >= values.length * 0.8;
}

/** The event keys that these records already have under a name that we read. */
export function keysFound(records: JsonObject[]): KeyMap {
  const found: KeyMap = {};
  for (const name of new Set(records.flatMap(Object.keys))) {
    const { key, rank } = roleOf(name);
    if (key && (found[key] === undefined || rank < roleOf(found[key]).rank)) found[key] = name;
  }
  return found;
}

/** The column that holds the values that another refers to, in other records than its own. */
function referredTo(columns: Map<string, Json[]>, references: Json[], skip: Set<string>) {
  const wanted = references.flatMap((value) => readTexts(value) ?? []);
  if (wanted.length === 0) return undefined;
  for (const [path, values] of columns) {
    if (skip.has(path) || values.length < references.length) continue;
    const ids = new Set<Json | undefined>(values.map(readText));
    if (mostly(wanted, (id) => ids.has(id))) return path;
  }
  return undefined;
}

/** Where the event keys that these records lack may be, from the names and values of their columns. */
export function guessMap(records: JsonObject[]): KeyMap {
  const found = keysFound(records);
  const columns = valuesByPath(records);
  const taken = new Set(Object.values(found));
  const guess: KeyMap = {};
  const choose = (key: EventKey, path: string | undefined) => {
    if (path !== undefined) taken.add((guess[key] = path));
  };

  for (const [key, sign, fits] of SIGNS) {
    if (found[key] !== undefined) continue;
    // An id is best known by the parents that name it.
    const parents = columns.get(guess.parent_id ?? found.parent_id ?? '');
    if (key === 'event_id' && parents) choose(key, referredTo(columns, parents, taken));
    if (guess[key] !== undefined) continue;

    const candidates = [...columns].filter(([path, values]) => {
      const parts = path.split('.');
      // What stands inside a known key, such as a step’s output, is that step’s own data.
      if (taken.has(path) || Object.values(found).includes(parts[0]!)) return false;
      const names = [parts.at(-1)!, parts.slice(-2).join('')].map(bareName);
      const named = names.some((name) => sign.test(name)) || roleOf(names[0]!).key === key;
      return named && mostly(values, fits);
    });
    const plain = candidates.find(([, values]) => !values.some(isJsonObject));
    choose(key, (plain ?? candidates[0])?.[0]);
  }
  return guess;
}
