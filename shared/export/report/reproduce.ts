import { RULES_VERSION } from '../../analysis/analyse.ts';
import { hashOf } from '../../base/text.ts';
import type { Words } from '../../i18n/words.ts';
import { type DatabaseStatus, describeScanned } from '../../model/imports/database.ts';
import type { ReadOptions } from '../../model/imports/options.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings/settings.ts';
import { type Block, paragraph } from './document.ts';

/** An option's value: true for a bare flag, a list to repeat it, and nothing to leave it out. */
export type Flags = Record<string, string | boolean | readonly string[] | undefined>;

/** For a POSIX shell. Names come from logs, so anything not plainly safe is quoted. */
function quoted(word: string): string {
  return /^[\w./:][\w./:,=+@-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function shellCommand(name: string, files: readonly string[], flags: Flags): string {
  const options = Object.entries(flags).flatMap(([flag, value = false]) => {
    if (typeof value === 'boolean') return value ? [`--${flag}`] : [];
    return [value].flat().map((each) => `--${flag} ${quoted(each)}`);
  });
  const paths = files.map((file) => quoted(file.startsWith('-') ? `./${file}` : file));
  return ['inquest', name, ...paths, ...options].join(' ');
}

export interface Recipe {
  words: Words;
  /** Undefined when the report does not list them all. */
  sources: SourceFile[] | undefined;
  settings: Partial<Settings>;
  /** The options of `inquest report` that choose this report. */
  flags: Flags;
  /** Of an audit's filter. */
  importId?: number;
  inDatabase?: boolean;
  /** Of a task's report. */
  namespace?: string;
}

/** Files that one command can read. */
type Batch = [SourceFile, ...SourceFile[]];

function readFlags({ map = {}, scores, ...others }: ReadOptions): Flags {
  return {
    map: Object.entries(map).map(([key, path]) => `${key}=${path}`),
    score: scores,
    ...others,
  };
}

/** In their order, since a later file can add to an earlier one's task. */
function batchesOf(sources: SourceFile[], chosenImport: number | undefined): Batch[] {
  const kindOf = ({ namespace, given, importId }: SourceFile) =>
    JSON.stringify([namespace, given, importId === chosenImport]);
  const batches: Batch[] = [];
  for (const source of sources) {
    const last = batches.at(-1);
    if (last && kindOf(last[0]) === kindOf(source)) last.push(source);
    else batches.push([source]);
  }
  return batches;
}

/** A live stream is no file, and one folder cannot hold two files of one name. */
function fitOneFolder(sources: SourceFile[]): boolean {
  const hashes = new Map(sources.map(({ name, sha256 }) => [name, sha256]));
  return sources.every(({ name, sha256 }) => sha256 !== null && hashes.get(name) === sha256);
}

function changedSettings(settings: Partial<Settings>): string | undefined {
  const changed = Object.entries(settings).filter(
    ([key, value]) =>
      value !== undefined &&
      JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[key as keyof Settings]),
  );
  return changed.length > 0 ? JSON.stringify(Object.fromEntries(changed)) : undefined;
}

function reportCommand({ words, flags }: Recipe, files: string[], more: Flags): string {
  return shellCommand('report', files, {
    ...flags,
    ...more,
    lang: words.language,
    out: 'reproduced.html',
  });
}

function commandsOnFiles(recipe: Recipe): string[] | undefined {
  const { sources, importId, namespace } = recipe;
  if (!sources?.length || !fitOneFolder(sources)) return undefined;
  const batches = batchesOf(sources, importId);
  // A new workspace numbers its imports from 1.
  const numbers = batches.flatMap(([first], index) =>
    first.importId === importId ? [String(index + 1)] : [],
  );
  if (importId !== undefined && numbers.length !== 1) return undefined;

  const settings = changedSettings(recipe.settings);
  const namesOf = (batch: Batch) => batch.map(({ name }) => name);
  const readingOf = ([first]: Batch) => ({
    ...readFlags(first.given),
    namespace: first.namespace || undefined,
  });
  const [only] = batches.length === 1 ? batches : [];
  if (only)
    return [
      reportCommand(recipe, namesOf(only), { import: numbers, ...readingOf(only), settings }),
    ];

  // Named after its files, so that another report's workspace is not added to.
  const contents = batches.map((batch) => [readingOf(batch), batch.map(({ sha256 }) => sha256)]);
  const db = `reproduced-${Math.abs(hashOf(JSON.stringify(contents))).toString(36)}.inquest`;
  return [
    ...batches.map((batch, index) =>
      shellCommand('import', namesOf(batch), {
        ...readingOf(batch),
        settings: index === 0 ? (settings ?? '{}') : undefined,
        db,
      }),
    ),
    reportCommand(recipe, [], { import: numbers, namespace, db }),
  ];
}

/** An audit is always judged by its workspace's settings; a task may have been judged by others. */
function commandOnWorkspace(recipe: Recipe): string {
  const { importId, namespace, settings } = recipe;
  return reportCommand(recipe, [], {
    import: importId?.toString(),
    namespace,
    settings: namespace === undefined ? undefined : (changedSettings(settings) ?? '{}'),
  });
}

/** The commands that make the report again, and the settings in full. */
export function reproduceBlocks(recipe: Recipe): Block[] {
  const { words, settings } = recipe;
  const onFiles = commandsOnFiles(recipe);
  const otherwise = recipe.inDatabase ? 'database.reproduce' : 'report.reproduce-in-workspace';
  return [
    paragraph(words.text(onFiles ? 'report.reproduce' : otherwise)),
    { type: 'code', text: onFiles?.join('\n') ?? commandOnWorkspace(recipe) },
    paragraph(words.text('report.settings-used')),
    { type: 'code', text: JSON.stringify(settings, null, 2) },
  ];
}

/** What a report rests on: its files, or else the table that was scanned. */
export function madeFrom(
  {
    words,
    version,
    sources,
    database,
  }: { words: Words; version: string; sources: SourceFile[]; database?: DatabaseStatus | null },
  listing: Block[],
): Block[] {
  const made = { version, rules: RULES_VERSION };
  if (!database)
    return [
      paragraph(words.text('report.made-from', { ...made, count: sources.length })),
      ...listing,
    ];
  const scanned = describeScanned(words, database);
  return [
    paragraph(words.text('database.made-from', { ...made, source: database.source, scanned })),
  ];
}

export interface SourceFile {
  /** Without its folder. */
  name: string;
  /** Null for a live stream. */
  sha256: string | null;
  format: string;
  /** As reading settled them. */
  options: ReadOptions;
  /** Those that reading cannot settle by itself. */
  given: ReadOptions;
  namespace: string;
  importId: number;
}
