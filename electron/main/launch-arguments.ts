import { extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isDatabaseAddress } from '../../shared/model/imports/database.ts';
import { readOptionsSchema } from '../../shared/model/imports/options.ts';
import { languageOf } from '../../shared/i18n/language.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { WORKSPACE_EXTENSION } from '../host/home.ts';
import type { Launch } from '../host/host-session.ts';

/** A command line as one launch hands it to another. */
export interface Invocation {
  args: string[];
  cwd: string;
  /** Run as `electron APP`, where the first name is the app and not a file. */
  namesApp: boolean;
}

function readOptions(json: string): Launch['options'] {
  try {
    return readOptionsSchema.parse(JSON.parse(json));
  } catch {
    throw new UserError('host.bad-options', { options: json });
  }
}

/** `[--db PATH] [--options JSON] [--lang en|zh] [FILE…]`, among Chromium's own switches. */
export function parseLaunch({ args, cwd, namesApp }: Invocation): Launch {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { db: { type: 'string' }, options: { type: 'string' }, lang: { type: 'string' } },
  });
  const paths = positionals.slice(namesApp ? 1 : 0).map((path) => resolve(cwd, path));
  const isWorkspace = (path: string) => extname(path).toLowerCase() === `.${WORKSPACE_EXTENSION}`;
  const located = (db: string) => (isDatabaseAddress(db) ? db : resolve(cwd, db));
  return {
    workspacePath: typeof values.db === 'string' ? located(values.db) : paths.find(isWorkspace),
    files: paths.filter((path) => !isWorkspace(path)),
    options: typeof values.options === 'string' ? readOptions(values.options) : undefined,
    language: typeof values.lang === 'string' ? languageOf(values.lang) : undefined,
  };
}
