import { z } from 'zod';
import { UserError } from '../../../shared/i18n/message.ts';
import { loginSchema } from '../../../shared/model/imports/database.ts';
import type { ServerKey } from '../../../shared/model/imports/server.ts';

/** A key of Langfuse opens one project, so a server may have several. Windows limits an entry's size. */
const MOST_KEYS = 8;

async function entryFor(url: string) {
  const { AsyncEntry } = await import('@napi-rs/keyring');
  // The kernel's keyring, which it would fall back on, forgets at each restart.
  return new AsyncEntry('Inquest', url, { linux: { store: 'secret-service' } });
}

/** The latest first. None where the system has no key store, as on most servers. */
export async function storedKeys(url: string): Promise<ServerKey[]> {
  try {
    const stored = await (await entryFor(url)).getPassword();
    return z.array(loginSchema).parse(JSON.parse(stored ?? '[]'));
  } catch {
    return [];
  }
}

/** Null removes all of the server's. */
export async function keepKey(url: string, key: ServerKey | null): Promise<void> {
  try {
    const entry = await entryFor(url);
    if (!key) return void (await entry.deleteCredential());
    const others = (await storedKeys(url)).filter(({ user }) => user !== key.user);
    await entry.setPassword(JSON.stringify([key, ...others].slice(0, MOST_KEYS)));
  } catch {
    throw new UserError('pull.no-key-store');
  }
}
