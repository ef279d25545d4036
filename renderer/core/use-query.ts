import { useEffect, useState } from 'react';
import { Cancelled, type Change, type Progress } from '../../shared/api/commands/client.ts';
import type { CommandName, InputOf, ResultOf } from '../../shared/api/commands/index.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { Message } from '../../shared/i18n/message.ts';
import { useSession } from './session.ts';

export interface QueryState<Result, Input = unknown> {
  /** While `stale`, the answer to the previous input, so that the screen need not flash. */
  data: Result | undefined;
  /** The input that `data` answers. */
  answered: Input | undefined;
  error: Message | undefined;
  stale: boolean;
  /** How far the first answer to this input has got, if the command reports that. */
  progress: Progress | undefined;
}

const RETRY_MS = 3000;
const OUTAGES: Message['key'][] = [
  'database.unreachable',
  'database.timeout',
  'database.other-answer',
];

/**
 * Asks the engine, and asks again on each change that `outdatedBy` accepts (it must keep its
 * identity between renders). The newest request wins. A null input asks nothing.
 */
export function useQuery<Name extends CommandName>(
  name: Name,
  input: InputOf<Name> | null,
  outdatedBy: (change: Change, input: InputOf<Name>) => boolean = tasksChanged,
): QueryState<ResultOf<Name>, InputOf<Name>> {
  const engine = useSession((session) => session.host.engine);
  const serial = useSession((session) => session.workspaceSerial);
  const request = JSON.stringify(input);
  const [answer, setAnswer] = useState<{
    request: string;
    serial: number;
    question?: InputOf<Name>;
    data?: ResultOf<Name>;
    error?: Message;
  }>();
  const [progress, setProgress] = useState<Progress & { request: string }>();

  useEffect(() => {
    const asked = JSON.parse(request) as InputOf<Name> | null;
    if (asked === null) return;
    const controller = new AbortController();
    let [outstanding, isAnswered] = [0, false];
    let retry: ReturnType<typeof setTimeout> | undefined;

    // Changes that arrive during a call are folded into one further call.
    async function ask(question: InputOf<Name>): Promise<void> {
      if (outstanding++ > 0) return;
      clearTimeout(retry);
      try {
        const data = await engine.call(name, question, {
          signal: controller.signal,
          onProgress: (made) => setProgress({ ...made, request }),
        });
        if (!controller.signal.aborted) setAnswer({ request, serial, question, data });
        isAnswered = true;
      } catch (error) {
        if (!controller.signal.aborted && !(error instanceof Cancelled)) {
          const reason = reasonOf(error);
          // An outage has its banner, and must not take away a field that is being typed in.
          if (isAnswered && OUTAGES.includes(reason.key))
            retry = setTimeout(() => void ask(question), RETRY_MS);
          else setAnswer({ request, serial, error: reason });
        }
      }
      const again = outstanding > 1 && !controller.signal.aborted;
      outstanding = 0;
      if (again) void ask(question);
    }

    void ask(asked);
    const unsubscribe = engine.onChange((change) => {
      if (outdatedBy(change, asked)) void ask(asked);
    });
    return () => {
      controller.abort();
      clearTimeout(retry);
      unsubscribe();
    };
  }, [engine, name, request, serial, outdatedBy]);

  const usable = input !== null && answer?.serial === serial ? answer : undefined;
  const stale = usable?.request !== request;
  return {
    data: usable?.data,
    answered: usable?.question,
    error: stale ? undefined : usable.error,
    stale,
    progress: stale && progress?.request === request ? progress : undefined,
  };
}

export function tasksChanged({ topic }: Change): boolean {
  return topic === 'tasks';
}

export function settingsChanged({ topic }: Change): boolean {
  return topic === 'settings';
}

export function importsChanged({ topic }: Change): boolean {
  return topic === 'imports' || topic === 'tasks';
}
