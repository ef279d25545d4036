import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import type { FromJob, Job, JobOutputs, ToSecondThread } from './second-thread.ts';

/** Sends what the job yields, and holds it back while too much of that is still unused. */
async function send(
  port: MessagePort,
  start: (signal: AbortSignal) => JobOutputs<unknown>,
): Promise<void> {
  const post = (reply: FromJob, transfer?: ArrayBuffer[]) => port.postMessage(reply, transfer);
  const stop = new AbortController();
  let [unused, wake] = [0, () => {}];
  port.on('message', (weight: number) => {
    unused -= weight;
    wake();
  });
  port.on('close', () => {
    stop.abort();
    wake();
  });
  try {
    for await (const { item, weight, transfer } of start(stop.signal)) {
      post({ item, weight }, transfer);
      unused += weight;
      await nextTurn();
      while (unused >= 1 && !stop.signal.aborted)
        await new Promise<void>((resolve) => (wake = resolve));
      if (stop.signal.aborted) return;
    }
    post({ ended: true });
  } catch (error) {
    post({ error });
  }
}

/** Runs the jobs that are asked for, until it is told to close. */
export function serveJobs<Reader>(
  parent: MessagePort,
  jobs: Job<never, unknown, Reader>[],
  reader: Reader,
  onClose: () => void,
): void {
  const running = new Map<MessagePort, Promise<unknown>>();

  async function close(): Promise<void> {
    for (const port of running.keys()) port.close();
    await Promise.all(running.values());
    onClose();
    parent.close();
  }

  parent.on('message', (request: ToSecondThread) => {
    if (request === 'close') return void close();
    const { job, input, port } = request;
    const { run } = jobs.find(({ name }) => name === job)!;
    const sending = send(port, (signal) => run(input as never, signal, reader));
    running.set(
      port,
      sending.then(() => running.delete(port)),
    );
  });
}
