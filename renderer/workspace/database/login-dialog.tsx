import { useEffect, useRef, useState } from 'react';
import { reasonOf } from '../../../shared/api/commands/protocol.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import {
  readDatabaseAddress,
  writeDatabaseAddress,
} from '../../../shared/model/imports/database.ts';
import { closeDialog, useDialogs } from '../../core/dialogs.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { RememberField, ServerDialog, ServerFailure } from '../../ui/server-form.tsx';

interface Typed {
  address: string;
  user: string;
  secret: string;
  remember: boolean;
}

/** A user and a password in the address go to their own fields, where the password is hidden. */
function withAddress(typed: Typed, text: string): Typed {
  try {
    const { address, key } = readDatabaseAddress(text);
    if (!address.user && !key) return { ...typed, address: text };
    const plain = writeDatabaseAddress({ ...address, user: '' });
    return { ...typed, address: plain, user: address.user, secret: key?.secret ?? '' };
  } catch {
    return { ...typed, address: text };
  }
}

const BLANK: Typed = { address: '', user: '', secret: '', remember: false };

export function LoginDialog({ address = '', reason }: { address?: string; reason?: Message }) {
  const words = useWords();
  const first = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(() => withAddress(BLANK, address));
  const [failure, setFailure] = useState(reason);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    // After the dialog has taken the focus for itself.
    const timer = setTimeout(() => first.current?.focus());
    return () => clearTimeout(timer);
  }, []);

  async function open(): Promise<void> {
    const host = currentHost();
    const { remember, address: where, ...key } = withAddress(typed, typed.address);
    setBusy(true);
    setFailure(undefined);
    try {
      await host.openDatabase(where, key);
    } catch (error) {
      return setFailure(reasonOf(error));
    } finally {
      setBusy(false);
    }
    // It is closed already unless that workspace was the open one.
    if (useDialogs.getState().queue[0]?.name === 'login') closeDialog();
    if (!remember || !key.secret) return;
    const { user = key.user } = (await host.engine.call('database.status', {})) ?? {};
    await host.engine.call('database.keepPassword', { address: where, key: { ...key, user } });
  }

  return (
    <ServerDialog
      title={words.text('database.title')}
      description={words.text('database.about')}
      submitLabel={words.text(busy ? 'pull.connecting' : 'database.submit')}
      disabled={busy || !typed.address.trim()}
      onSubmit={() => void open().catch(notifyFailure)}
    >
      <label>
        <span>{words.text('pull.address')}</span>
        <input
          ref={address ? undefined : first}
          className="field"
          autoComplete="off"
          spellCheck={false}
          placeholder="https://host:8443/inquest"
          value={typed.address}
          onChange={({ target: { value }, nativeEvent }) => {
            const isPasted = (nativeEvent as InputEvent).inputType === 'insertFromPaste';
            setTyped(isPasted ? withAddress(typed, value) : { ...typed, address: value });
          }}
          onBlur={() => setTyped(withAddress(typed, typed.address))}
        />
      </label>
      <label>
        <span>{words.text('database.user')}</span>
        <input
          className="field"
          autoComplete="off"
          spellCheck={false}
          placeholder="default"
          value={typed.user}
          onChange={({ target }) => setTyped({ ...typed, user: target.value })}
        />
      </label>
      <label>
        <span>{words.text('database.password')}</span>
        <input
          ref={address ? first : undefined}
          className="field"
          type="password"
          autoComplete="off"
          placeholder={reason ? undefined : words.text('database.password-hint')}
          value={typed.secret}
          onChange={({ target }) => setTyped({ ...typed, secret: target.value })}
        />
      </label>
      <RememberField
        checked={typed.remember}
        onChange={(remember) => setTyped({ ...typed, remember })}
      />
      {failure && <ServerFailure reason={failure} />}
    </ServerDialog>
  );
}
