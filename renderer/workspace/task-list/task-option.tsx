import { scaleLinear } from 'd3-scale';
import {
  CircleAlert,
  EqualNot,
  EyeOff,
  Flag,
  type LucideIcon,
  ThumbsDown,
  ThumbsUp,
  X,
} from 'lucide-react';
import { memo } from 'react';
import type { ListedRow } from '../../../shared/api/commands/search.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import { SHARED_NAMESPACE } from '../../../shared/model/task-ref.ts';
import type { Snippet } from '../../../shared/task/search/matches.ts';
import { type TaskRow, taskTitle } from '../../../shared/task/view/summary.ts';
import { useWords } from '../../core/words.tsx';
import { SnippetLine } from '../../task/search/snippet.tsx';
import { Mark } from '../../ui/controls.tsx';
import { verdictLine } from './verdict-line.ts';

const [WIDTH, HEIGHT, MARGIN] = [52, 30, 4];

/** The box always spans 0 to 100%, so that rows can be compared. */
function Sparkline({ percentages }: { percentages: number[] }) {
  const xOf = scaleLinear([0, percentages.length - 1], [MARGIN, WIDTH - MARGIN]);
  const yOf = scaleLinear([0, 100], [HEIGHT - MARGIN, MARGIN]);
  const points = percentages.map((percentage, index) => ({ x: xOf(index), y: yOf(percentage) }));
  const last = points.at(-1);
  if (!last) return null;
  return (
    <svg className="sparkline toned" width={WIDTH} height={HEIGHT} aria-hidden>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      <circle cx={last.x} cy={last.y} r={1.8} />
    </svg>
  );
}

function Sign({ icon: Icon, label, figure }: { icon: LucideIcon; label: string; figure?: string }) {
  return (
    <span className="row" role="img" aria-label={label} title={label}>
      <Icon size={13} aria-hidden />
      {figure}
    </span>
  );
}

function extentOf(words: Words, { start, events, steps: count }: TaskRow): string {
  if (events === 0) return words.text('list.records-kept');
  if (start === null) return words.text('list.steps', { count });
  return words.text('list.time-and-steps', { time: formatTime(words, start, 'short'), count });
}

const BEFORE_MATCH = 8;

/** A row is narrow, and what leads up to the match would push it out of sight. */
function fromMatch({ part, pieces: [before = '', ...rest] }: Snippet): Snippet {
  const isLong = rest.length > 0 && before.length > BEFORE_MATCH;
  const lead = isLong ? `…${before.slice(-BEFORE_MATCH).replace(/^\S*\s|^\p{Cs}/u, '')}` : before;
  return { part, pieces: [lead, ...rest] };
}

function Verdict({ row }: { row: ListedRow }) {
  const words = useWords();
  const { task, warnings, dismissed, correct } = row;
  const { tone, mark, text } = verdictLine(row);
  return (
    <>
      <Sparkline percentages={row.sparkline} />
      <div className="row small task-verdict">
        {mark === 'state' && tone !== 'danger' && <Mark state={tone} />}
        {mark === 'failure' && <X className="toned" size={12} strokeWidth={3} aria-hidden />}
        {mark === 'difference' && (
          <EqualNot className="toned" size={12} strokeWidth={3} aria-hidden />
        )}
        {mark === 'finding' && <Flag className="toned" size={12} fill="currentColor" aria-hidden />}
        <span className="toned truncate" title={words.say(text)}>
          {words.say(text)}
        </span>
        {task.namespace !== SHARED_NAMESPACE && (
          <span className="task-namespace truncate muted" title={task.namespace}>
            {task.namespace}
          </span>
        )}
        <span className="task-signs row muted">
          {dismissed > 0 && (
            <Sign
              icon={EyeOff}
              label={words.text('list.dismissed', { count: dismissed })}
              figure={words.text('shell.number', { count: dismissed })}
            />
          )}
          {warnings > 0 && (
            <Sign icon={CircleAlert} label={words.text('list.warnings', { count: warnings })} />
          )}
          {correct !== null && mark !== 'ended-badly' && (
            <Sign
              icon={correct ? ThumbsUp : ThumbsDown}
              label={words.text(correct ? 'outcome.right' : 'outcome.wrong')}
            />
          )}
        </span>
      </div>
    </>
  );
}

interface TaskOptionProps {
  row: ListedRow;
  /** Its verdict would tell the ending. */
  replaying: boolean;
}

export const TaskOption = memo(function TaskOption({ row, replaying }: TaskOptionProps) {
  const words = useWords();
  const { task } = row;
  const title = taskTitle(task.id, row.request);
  return (
    <div className="task-option" data-tone={verdictLine(row).tone}>
      <div className="task-heading">
        <strong title={title}>{title}</strong>
        {row.hit?.snippet && <SnippetLine snippet={fromMatch(row.hit.snippet)} />}
      </div>
      <span className="task-extent small muted">
        {title !== task.id && (
          <span className="task-id truncate" title={task.id}>
            {task.id}
          </span>
        )}
        <span>{extentOf(words, row)}</span>
      </span>
      {replaying ? (
        <div className="row small muted task-verdict">{words.text('list.replaying')}</div>
      ) : (
        <Verdict row={row} />
      )}
    </div>
  );
});
