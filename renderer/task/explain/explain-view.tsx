import { create } from 'zustand';
import type { Change } from '../../../shared/api/commands/client.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import { Failure } from '../../ui/error-boundary.tsx';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { GlossaryButton } from './glossary.tsx';
import { taskOrItemChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { Differences, RootCause } from './parts.tsx';
import { PipelineAccount } from './pipeline-account.tsx';
import { RunAccount } from './run-account.tsx';
import './explain.css';

const useChoice = create<{ task?: string; stepId?: string }>(() => ({}));

/** The decision that the user chose to explain in the open task, if they chose one. */
export function useExplainedStep(): string | undefined {
  const task = useOpenTask((open) => taskKey(open.view.task));
  return useChoice((choice) => (choice.task === task ? choice.stepId : undefined));
}

/** The words on a root cause are a conclusion, which changes no step. */
function outdates(change: Change, input: { task: TaskRef }): boolean {
  return change.topic === 'conclusions'
    ? taskKey(change.task) === taskKey(input.task)
    : taskOrItemChanged(change, input);
}

export function ExplainView() {
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const { data, error, stale } = useQuery(
    'explain.get',
    { task, stepId: useExplainedStep() },
    outdates,
  );
  if (error) return <Failure reason={error} />;
  const choose = (stepId: string) => useChoice.setState({ task: taskKey(task), stepId });

  return (
    <article
      className="explain"
      aria-label={words.text('explain.title')}
      aria-busy={stale}
      tabIndex={0}
    >
      {data && (
        <>
          {data.rootCause && <RootCause {...data.rootCause} />}
          {data.differences.lead && <Differences {...data.differences} />}
          {data.conduct ? (
            <RunAccount explanation={data} conduct={data.conduct} onChoose={choose} />
          ) : (
            <PipelineAccount explanation={data} onChoose={choose} />
          )}
          {!data.differences.lead && <Differences {...data.differences} />}
          <footer className="row small muted">
            <div className="grow">
              {data.unstated && <p>{words.say(data.unstated)}</p>}
              <p>{words.text('explain.method')}</p>
            </div>
            <GlossaryButton />
          </footer>
        </>
      )}
    </article>
  );
}
