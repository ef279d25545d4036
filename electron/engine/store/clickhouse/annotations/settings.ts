import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json } from '../../../../../shared/base/json.ts';
import { type Message, UserError } from '../../../../../shared/i18n/message.ts';
import type { Author } from '../../../../../shared/model/imports/database.ts';
import {
  DEFAULT_SETTINGS,
  type Settings,
  settingsSchema,
} from '../../../../../shared/model/settings/settings.ts';
import type { State } from '../database/database.ts';
import { sql } from '../server/sql.ts';
import { type Entry, readEntries, writeEntries, writerOf } from './entries.ts';

/** No trace has this id. The settings are one entry, since some of them limit each other. */
export const WHOLE_WORKSPACE = '';
const ENTRY = 'settings';

export class SettingsContested extends UserError {}

function readEntry(state: State): Promise<Entry[]> {
  return state.cached('annotations', ENTRY, (own) =>
    readEntries(own, sql`task_id = ${WHOLE_WORKSPACE} AND entry = ${ENTRY}`),
  );
}

/** The same object for as long as the settings stay the same. */
export async function readSettings(state: State): Promise<Settings> {
  const written = (await readEntry(state))[0]?.versions[0].value;
  if (!written) return DEFAULT_SETTINGS;
  return state.database.cached('parsed settings', JSON.stringify(written), async () =>
    settingsSchema.parse(written),
  );
}

export async function settingsAuthor(state: State): Promise<Author | null> {
  const version = (await readEntry(state))[0]?.versions[0];
  return version ? { author: version.author, at: version.at } : null;
}

const CONTESTED = Symbol('changed by both');

/** Both people's changes to `base`, down to single terms and labels. */
function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isDeepStrictEqual(mine, base)) return theirs;
  if (isDeepStrictEqual(theirs, base) || isDeepStrictEqual(theirs, mine)) return mine;
  const all = [base, mine, theirs] as Json[];
  if (!all.every(isJsonObject)) return CONTESTED;
  const members = all.map((object) => new Map(Object.entries(object)));
  const merged = [...new Set(all.flatMap(Object.keys))].map(
    (key) =>
      [key, merge(...(members.map((own) => own.get(key)) as [unknown, unknown, unknown]))] as const,
  );
  if (merged.some(([, value]) => value === CONTESTED)) return CONTESTED;
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** As they are stored, with no key that has no value. */
const asJson = (settings: Settings) => JSON.parse(JSON.stringify(settings)) as Json;

/** Applies what differs from `base` to the settings that stand, and says whether that changed any. */
export async function mergeSettings(
  state: State,
  wanted: Settings,
  base?: Settings,
): Promise<boolean> {
  const [before, standing] = [await readEntry(state), await readSettings(state)];
  const changedBy = (entries: Entry[]) => entries[0]?.versions[0].author ?? '';
  const merged = settingsSchema.safeParse(
    merge(asJson(base ?? standing), asJson(wanted), asJson(standing)),
  );
  if (!merged.success)
    throw new SettingsContested('database.settings-changed', { author: changedBy(before) });
  if (isDeepStrictEqual(asJson(merged.data), asJson(standing))) return false;
  await writeEntries(state, WHOLE_WORKSPACE, new Map([[ENTRY, merged.data]]), before);

  // Someone who saved at the same moment, and first, keeps theirs.
  const after = await readEntry(await state.database.state());
  const [first, ...others] = after[0]?.versions ?? [];
  const mine = others.find(({ writer }) => writer === writerOf(state));
  if (first && mine?.revision === first.revision)
    throw new SettingsContested('database.settings-changed', { author: changedBy(after) });
  return true;
}

/** A scan's `--settings`, which may be given at every start: they leave alone what a colleague has set. */
export async function offerSettings(state: State, given: Settings): Promise<Message | undefined> {
  const own = (await readEntry(state))[0]?.versions;
  const isAlone = own?.every(({ author }) => author === state.server.user) ?? true;
  try {
    await mergeSettings(state, given, isAlone ? undefined : DEFAULT_SETTINGS);
    return undefined;
  } catch (error) {
    if (error instanceof SettingsContested) return error.reason;
    throw error;
  }
}
