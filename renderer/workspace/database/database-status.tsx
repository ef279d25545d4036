import { CircleDashed, Database, TriangleAlert } from 'lucide-react';
import { message } from '../../../shared/i18n/message.ts';
import { describeScanned } from '../../../shared/model/imports/database.ts';
import { useDatabase } from '../../core/database.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { Gap, useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';
import './database.css';

/** Says so while what is on screen cannot be taken for the whole, or for the present. */
export function DatabaseBanner() {
  const words = useWords();
  const { status, trouble } = useDatabase();
  if (trouble)
    return (
      <p className="database-banner row" data-tone="danger" role="alert">
        <TriangleAlert size={14} aria-hidden />
        <span>
          {words.say(trouble)}
          <Gap />
          {words.text('database.retrying')}
        </span>
      </p>
    );
  if (!status?.unfinished) return null;
  return (
    <p className="database-banner row" data-tone="unstated" role="status">
      <CircleDashed size={14} aria-hidden />
      {words.text('database.unfinished')}
    </p>
  );
}

async function forgetPasswords(address: string): Promise<void> {
  await currentHost().engine.call('database.keepPassword', { address, key: null });
  notify(message('database.forgotten', { host: new URL(address).host }));
}

export function DatabasePopover() {
  const words = useWords();
  const address = useSession(({ workspace }) => workspace.address ?? '');
  const status = useDatabase((database) => database.status);
  const { origin, pathname } = new URL(address);
  const facts = status && {
    'database.user': status.readOnly
      ? words.text('database.user-read-only', { user: status.user })
      : status.user,
    'database.source': status.source,
    'database.scanned': describeScanned(words, status),
  };
  return (
    <Popover
      label={words.text('database.name')}
      align="end"
      trigger={
        <Button look="quiet" icon={Database}>
          {words.text(status?.readOnly ? 'database.badge-read-only' : 'database.name')}
        </Button>
      }
    >
      <div className="database-panel stack">
        <h3>{origin + pathname}</h3>
        {facts && (
          <dl>
            {(Object.keys(facts) as (keyof typeof facts)[]).map((key) => (
              <div key={key}>
                <dt className="muted">{words.text(key)}</dt>
                <dd>{facts[key]}</dd>
              </div>
            ))}
          </dl>
        )}
        <p className="small muted">{words.text('database.shared')}</p>
        <p className="small">
          <button
            type="button"
            className="link"
            onClick={() => void forgetPasswords(address).catch(notifyFailure)}
          >
            {words.text('database.forget')}
          </button>
        </p>
      </div>
    </Popover>
  );
}
