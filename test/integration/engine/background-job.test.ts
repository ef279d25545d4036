import { expect, onTestFinished, test, vi } from 'vitest';
import { BackgroundJob } from '../../../electron/engine/system/background-job.ts';

const PAUSES = { leastMs: 10, mostMs: 1000, restPerMs: 2 };

/** A job whose runs take 100 ms, and the times at which they began. */
function started(fails = () => false) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [began, zero] = [[], Date.now()];
  const job = new BackgroundJob(async () => {
    began.push(Date.now() - zero);
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (fails(began.length)) throw new Error('Invented failure');
  }, PAUSES);
  job.wake();
  return { job, began };
}

test('wakings before a run share it, and one during a run gets another after a rest', async () => {
  const { job, began } = started();
  job.wake();
  await vi.advanceTimersByTimeAsync(50);
  job.wake();
  await vi.advanceTimersByTimeAsync(5000);
  expect(began).toEqual([10, 320]);
});

test('a run that fails is tried again after the longest pause', async () => {
  const { began } = started((run) => run === 1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(began).toEqual([10, 1110]);
});

test('a job that is stopped runs no more', async () => {
  const { job, began } = started();
  await job.stop();
  job.wake();
  await vi.advanceTimersByTimeAsync(5000);
  expect(began).toEqual([]);
});
