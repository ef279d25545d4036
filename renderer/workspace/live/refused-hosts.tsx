import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { allowHost } from './streams.ts';

export function RefusedHosts({ receiver: { refused = [] } }: { receiver: LiveStream }) {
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
