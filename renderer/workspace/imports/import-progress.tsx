import { type Message, message } from '../../../shared/i18n/message.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { cancelImport, type ImportJob, useImportQueue } from '../../core/import-queue.ts';
import './imports.css';

function stageOf({ progress, cancelling }: ImportJob): Message {
  if (cancelling || progress?.phase === 'removing') return message('imports.cancelling');
  if (!progress || (progress.phase === 'reading' && progress.done === 0))
    return message('imports.starting');
  const { phase, done, total } = progress;
  if (phase === 'fetching') return message('pull.fetching', { count: done });
  if (phase === 'waiting') return message('pull.waiting', { seconds: done });
  if (phase === 'analysing')
    return total ? message('imports.analysing-of', { done, total }) : message('imports.analysing');
  return total
    ? message('imports.reading-of', { share: Math.min(1, done / total) })
    : message('imports.reading', { megabytes: done / 1e6 });
}

export function ImportProgress() {
  const words = useWords();
  const jobs = useImportQueue((queue) => queue.jobs);
  return jobs.map((job, index) => {
    const title = words.text('imports.running', { name: job.name });
    const { done, total } = job.progress ?? {};
    return (
      <section key={job.id} className="toast row import-progress" aria-label={title}>
        <div className="grow">
          <p className="truncate">{title}</p>
          {index === 0 && (
            <progress
              aria-label={title}
              value={total ? done : undefined}
              max={total || undefined}
            />
          )}
          <p className="small muted">
            {words.say(index === 0 ? stageOf(job) : message('imports.waiting'))}
          </p>
        </div>
        <Button disabled={job.cancelling} onClick={() => cancelImport(job)}>
          {words.text('shell.cancel')}
        </Button>
      </section>
    );
  });
}
