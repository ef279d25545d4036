import { useState } from 'react';
import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { useSession } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Counts, type Scale, ScaleField, Trouble } from './stream-status.tsx';
import { chooseAndFollow, stopStream } from './streams.ts';

export function FollowSection({ followers }: { followers: LiveStream[] }) {
  const words = useWords();
  // A browser hands over a copy of a file, which never grows.
  const canPick = useSession(({ host }) => host.kind === 'desktop');
  const [scale, setScale] = useState<Scale>();
  return (
    <section className="live-section" aria-label={words.text('live.follower')}>
      <h3>{words.text('live.follower')}</h3>
      <p className="small muted">
        {words.text(canPick ? 'live.follower.about' : 'live.follower.browser')}
      </p>
      {followers.map((stream) => (
        <div key={stream.id}>
          <div className="row">
            <div className="grow">
              <p className="truncate" title={stream.name}>
                {stream.name}
              </p>
              <Counts stream={stream} />
            </div>
            <Button
              aria-label={words.text('live.follower.stop-named', { name: stream.name })}
              onClick={() => stopStream(stream)}
            >
              {words.text('live.follower.stop')}
            </Button>
          </div>
          <Trouble reason={stream.trouble} />
        </div>
      ))}
      {canPick && followers.length > 0 && (
        <p className="small muted">{words.text('live.follower.rescale')}</p>
      )}
      {canPick && <ScaleField unset="detect" value={scale} onChange={setScale} />}
      {canPick && (
        <div className="row">
          {(['file', 'folder'] as const).map((kind) => (
            <Button key={kind} onClick={() => chooseAndFollow(kind, scale).catch(notifyFailure)}>
              {words.text(`live.follower.${kind}`)}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
