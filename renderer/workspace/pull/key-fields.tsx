import { message } from '../../../shared/i18n/message.ts';
import type { ServerAddress, ServerKind } from '../../../shared/model/imports/server.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { RememberField } from '../../ui/server-form.tsx';
import { type Access, forgetTypedKey, type TypedKey } from './use-connection.ts';

export const NO_KEY: TypedKey = { user: '', secret: '', remember: false };

interface KeyFieldsProps {
  kind: ServerKind;
  value: TypedKey;
  onChange: (key: TypedKey) => void;
}

export function KeyFields({ kind, value, onChange }: KeyFieldsProps) {
  const words = useWords();
  const hasUser = kind !== 'phoenix';
  return (
    <>
      {hasUser && (
        <label>
          <span>{words.text('pull.user', { kind })}</span>
          <input
            className="field"
            autoFocus
            autoComplete="off"
            spellCheck={false}
            required={kind === 'langfuse'}
            placeholder={kind === 'langfuse' ? undefined : words.text('pull.user-hint')}
            value={value.user}
            onChange={({ target }) => onChange({ ...value, user: target.value })}
          />
        </label>
      )}
      <label>
        <span>{words.text('pull.secret', { kind })}</span>
        <input
          className="field"
          type="password"
          autoFocus={!hasUser}
          autoComplete="off"
          required
          value={value.secret}
          onChange={({ target }) => onChange({ ...value, secret: target.value })}
        />
      </label>
      <RememberField
        checked={value.remember}
        onChange={(remember) => onChange({ ...value, remember })}
      />
    </>
  );
}

interface KeyInUseProps {
  access: Access;
  address: ServerAddress;
  onOther: () => void;
}

export function KeyInUse({ access: { keyFrom }, address: { url }, onOther }: KeyInUseProps) {
  const words = useWords();
  async function forget(): Promise<void> {
    await currentHost().engine.call('servers.keepKey', { address: url, key: null });
    forgetTypedKey(url);
    notify(message('pull.key-forgotten', { host: new URL(url).host }));
    onOther();
  }
  return (
    <p className="form-aside row wrap small muted" role="status">
      {words.text('pull.key-from', { from: String(keyFrom).replace('-', '_') })}
      {keyFrom && (
        <button type="button" className="link" onClick={onOther}>
          {words.text('pull.other-key')}
        </button>
      )}
      {keyFrom === 'key-store' && (
        <button type="button" className="link" onClick={() => void forget().catch(notifyFailure)}>
          {words.text('pull.forget-key')}
        </button>
      )}
    </p>
  );
}
