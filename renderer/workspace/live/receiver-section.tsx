import { Copy } from 'lucide-react';
import { useState } from 'react';
import { reasonOf } from '../../../shared/api/commands/protocol.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { type LiveStream, OTLP_PORT } from '../../../shared/model/imports/live-stream.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { useWords } from '../../core/words.tsx';
import { Button, IconButton } from '../../ui/controls.tsx';
import { Counts, type Scale, ScaleField, Trouble } from './stream-status.tsx';
import { allowHost, startReceiver, stopStream } from './streams.ts';

function RefusedHosts({ receiver: { refused = [] } }: { receiver: LiveStream }) {
  const words = useWords();
  return refused.map(({ host, count }) => (
    <div key={host} className="row">
      <p role="status" className="grow small toned" data-tone="danger">
        {words.text('live.receiver.refused', { host, count })}
      </p>
      <Button
        aria-label={words.text('live.receiver.allow-named', { host })}
        onClick={() => allowHost(host)}
      >
        {words.text('live.receiver.allow')}
      </Button>
    </div>
  ));
}

function copy(address: string): void {
  navigator.clipboard
    .writeText(address)
    .then(() => notify(message('live.receiver.copied')), notifyFailure);
}

export function ReceiverSection({ receiver }: { receiver: LiveStream | undefined }) {
  const words = useWords();
  const [port, setPort] = useState(String(OTLP_PORT));
  const [scale, setScale] = useState<Scale>();
  const [hosts, setHosts] = useState('');
  const [startError, setError] = useState<Message>();
  const allowed = receiver?.allowedHosts?.join(', ') ?? '';

  function toggle(): void {
    setError(undefined);
    if (receiver) {
      // What was allowed meanwhile is offered for the next time.
      setHosts(allowed);
      return stopStream(receiver);
    }
    const names = hosts.split(/[\s,，]/).filter(Boolean);
    startReceiver(Number(port), scale, names).catch((error: unknown) => setError(reasonOf(error)));
  }

  return (
    <form
      className="live-section"
      aria-label={words.text('live.receiver')}
      onSubmit={(event) => {
        event.preventDefault();
        toggle();
      }}
    >
      <h3>{words.text('live.receiver')}</h3>
      <p className="small muted">{words.text('live.receiver.about')}</p>
      {receiver && (
        <div className="live-address row">
          <code className="grow truncate">{receiver.name}</code>
          <IconButton
            look="quiet"
            icon={Copy}
            label={words.text('live.receiver.copy')}
            onClick={() => copy(receiver.name)}
          />
        </div>
      )}
      {receiver ? (
        <p className="small muted">
          {words.text('live.receiver.scale', {
            scale: message(`mapping.choice.${receiver.scale ?? 'unit'}`),
          })}
        </p>
      ) : (
        <ScaleField unset="unit" value={scale} onChange={setScale} />
      )}
      {allowed && (
        <p className="small muted">{words.text('live.receiver.allowed', { hosts: allowed })}</p>
      )}
      {!receiver && (
        <label className="row live-field" title={words.text('live.receiver.hosts-about')}>
          <span>{words.text('live.receiver.hosts')}</span>
          <input
            className="field grow"
            spellCheck={false}
            placeholder={words.text('live.receiver.hosts-hint')}
            value={hosts}
            onChange={(event) => setHosts(event.target.value)}
          />
        </label>
      )}
      <div className="row">
        <div className="grow">
          {receiver ? (
            <Counts stream={receiver} />
          ) : (
            <label className="row live-field">
              <span>{words.text('live.receiver.port')}</span>
              <input
                className="field live-port"
                type="number"
                required
                min={0}
                max={65535}
                value={port}
                onChange={(event) => setPort(event.target.value)}
              />
            </label>
          )}
        </div>
        <Button type="submit" look={receiver ? undefined : 'primary'}>
          {words.text(receiver ? 'live.receiver.off' : 'live.receiver.on')}
        </Button>
      </div>
      {receiver && <RefusedHosts receiver={receiver} />}
      <Trouble reason={receiver ? receiver.trouble : startError} />
    </form>
  );
}
