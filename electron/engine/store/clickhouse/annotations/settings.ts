import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../../../../shared/i18n/message.ts';
import type { Author } from '../../../../../shared/model/database.ts';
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

/** Applies what differs from `base` to the settings that stand, and says whether that changed any. */
export async function mergeSettings(
  state: State,
  wanted: Settings,
  base?: Settings,
): Promise<boolean> {
  const [before, standing] = [await readEntry(state), await readSettings(state)];
  const changedBy = (entries: Entry[]) => entries[0]?.versions[0].author ?? '';
  const differing = (some: Settings, others: Settings) =>
    (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter(
      (key) => !isDeepStrictEqual(some[key], others[key]),
    );
  const own = differing(wanted, base ?? standing).filter((key) =>
    differing(wanted, standing).includes(key),
  );
  if (own.length === 0) return false;

  const merged = settingsSchema.safeParse({
    ...standing,
    ...Object.fromEntries(own.map((key) => [key, wanted[key]])),
  });
  const isContested = differing(standing, base ?? standing).some((key) => own.includes(key));
  if (isContested || !merged.success)
    throw new UserError('database.settings-changed', { author: changedBy(before) });
  await writeEntries(state, WHOLE_WORKSPACE, new Map([[ENTRY, merged.data]]), before);

  // Someone who saved at the same moment, and first, keeps theirs.
  const after = await readEntry(await state.database.state());
  const [first, ...others] = after[0]?.versions ?? [];
  const mine = others.find(({ writer }) => writer === writerOf(state));
  if (first && mine?.revision === first.revision)
    throw new UserError('database.settings-changed', { author: changedBy(after) });
  return true;
}
