import { setLiveOpen, useLiveOpen } from '../../core/dialogs.ts';
import { useSession } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';
import { FollowSection } from './follow-section.tsx';
import { ReceiverSection } from './receiver-section.tsx';
import { useStreams } from './streams.ts';
import './live.css';

export function LivePopover() {
  const words = useWords();
  const streams = useStreams();
  const open = useLiveOpen();
  const sample = useSession(({ workspace }) => workspace.sample);
  const troubled = streams.some(({ trouble, refused }) => trouble ?? refused?.[0]);
  const state = troubled
    ? words.text('live.troubled')
    : words.text('live.running', { count: streams.length });
  return (
    <Popover
      label={words.text('live.title')}
      align="end"
      open={open}
      onOpenChange={setLiveOpen}
      trigger={
        <Button look="quiet" title={streams.length > 0 ? state : undefined}>
          {streams.length > 0 && <span className="live-mark" data-troubled={troubled} />}
          {words.text('live.title')}
        </Button>
      }
    >
      <div className="live-panel">
        <ReceiverSection receiver={streams.find(({ kind }) => kind === 'receiver')} />
        <FollowSection followers={streams.filter(({ kind }) => kind === 'follower')} />
        {sample && <p className="live-section small muted">{words.text('live.leaves-samples')}</p>}
      </div>
    </Popover>
  );
}
