import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type ReadOptions, readOptionsSchema } from '../../../shared/model/imports/options.ts';
import { type Settings, settingsSchema } from '../../../shared/model/settings/settings.ts';
import type { Language, MessageKey } from '../../../shared/i18n/catalogue.ts';
import { languageOf } from '../../../shared/i18n/language.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { words } from '../terminal/text.ts';

export interface CommonOptions extends ReadOptions {
  db?: string;
  settings?: string;
  namespace?: string;
  strict?: true;
  lang?: Language;
  score?: string[];
}

export interface ReadingOptions extends CommonOptions {
  json?: true;
  task?: string;
}

function addMapping(text: string, earlier: ReadOptions['map']): ReadOptions['map'] {
  const [, key, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!key || !path) throw new InvalidArgumentError(words.text('cli.usage.map'));
  return { ...earlier, [key]: path };
}

/** An unset shell variable must not quietly stand for the default. */
export function notEmpty(text: string): string {
  if (!text) throw new InvalidArgumentError(words.text('cli.usage.empty'));
  return text;
}

function knownLanguage(text: string): Language {
  const known = languageOf(text);
  if (!known) throw new InvalidArgumentError(words.text('language.unknown', { language: text }));
  return known;
}

function addScore(name: string, earlier: string[] = []): string[] {
  return [...earlier, notEmpty(name)];
}

function choice(name: 'scale' | 'tasks' | 'dates'): Option {
  return new Option(`--${name} <${name}>`, words.text(`cli.help.${name}`)).choices(
    readOptionsSchema.shape[name].unwrap().options,
  );
}

function withLanguageOption(command: Command): Command {
  return command.option('--lang <language>', words.text('language.help'), knownLanguage);
}

export function withWorkspaceOptions(command: Command): Command {
  return withLanguageOption(command.option('--db <path>', words.text('cli.help.db'), notEmpty));
}

function withConfidenceOptions(command: Command): Command {
  return command
    .addOption(choice('scale'))
    .option('--score <name>', words.text('cli.help.score'), addScore)
    .option('--logprobs', words.text('cli.help.logprobs'))
    .option('--hedges', words.text('cli.help.hedges'));
}

function withSettingsOption(command: Command): Command {
  return command.option('--settings <file>', words.text('cli.help.settings'), notEmpty);
}

/** Those that apply to spans in a table. */
export function withScanOptions(command: Command): Command {
  return withConfidenceOptions(withSettingsOption(withLanguageOption(command)));
}

export function withCommonOptions(command: Command): Command {
  return withConfidenceOptions(withSettingsOption(withWorkspaceOptions(command)))
    .option('--map <key=path>', words.text('cli.help.map'), addMapping)
    .addOption(choice('tasks'))
    .addOption(choice('dates'))
    .option('--containers', words.text('cli.help.containers'))
    .option('--encoding <name>', words.text('cli.help.encoding'), notEmpty)
    .option('--namespace <name>', words.text('cli.help.namespace'))
    .option('--strict', words.text('cli.help.strict'));
}

/** A command that reads files or the workspace, and prints what it finds. */
export function readingCommand(name: string, description: MessageKey, ...own: Option[]): Command {
  const command = new Command(name)
    .description(words.text(description))
    .argument('[file...]', words.text('cli.help.files-to-read'));
  own.forEach((option) => command.addOption(option));
  return withCommonOptions(
    command
      .option('--json', words.text('cli.help.json'))
      .option('--task <id>', words.text('cli.help.task')),
  );
}

export function readOptionsOf({ score, ...rest }: CommonOptions): ReadOptions {
  const options = score ? { ...rest, scores: score } : rest;
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => Object.hasOwn(readOptionsSchema.shape, name)),
  );
}

/** JSON given in place of a file lets a report print one command that holds everything. */
export function settingsOf({ settings: file }: CommonOptions): Settings | undefined {
  if (file === undefined) return undefined;
  let written: unknown;
  try {
    const isJson = file.startsWith('{') && file.endsWith('}');
    written = JSON.parse(isJson ? file : readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UserError('cli.settings.unreadable', { file, detail: (error as Error).message });
  }
  const checked = settingsSchema.safeParse(written);
  if (checked.success) return checked.data;
  const { path, message: detail } = checked.error.issues[0]!;
  throw path.length > 0
    ? new UserError('cli.settings.invalid', { file, place: path.join('.'), detail })
    : new UserError('cli.settings.unreadable', { file, detail });
}
