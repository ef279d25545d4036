import type { LiveStream } from '../../../shared/model/imports/live-stream.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { useWords } from '../../core/words.tsx';

export function Trouble({ reason }: { reason: Message | undefined }) {
  const words = useWords();
  if (!reason) return null;
  return (
    <p role="alert" className="small toned" data-tone="danger">
      {words.say(reason)}
    </p>
  );
}

export function Counts({ stream: { kind, records, rejected } }: { stream: LiveStream }) {
  const words = useWords();
  return (
    <p className="live-counts small muted">
      {words.text(`live.${kind}.counts`, { records, rejected })}
    </p>
  );
}
