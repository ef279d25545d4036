import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { simpleLayout } from '../../../../shared/drawing/layout.ts';

const workers = vi.hoisted(() => []);
vi.mock('elkjs/lib/elk-worker.min.js?url', () => ({ default: '' }));
vi.mock('elkjs/lib/elk-api.js', () => ({
  /** Answers only when told to, and, like ELK, never once it is ended. */
  default: class {
    asked = [];
    ended = false;
    constructor() {
      workers.push(this);
    }
    layout(graph) {
      return new Promise((resolve, fail) => {
        const children = graph.children.map((child) => ({ ...child, x: 777 }));
        this.asked.push({ answer: () => resolve({ children }), fail });
      });
    }
    terminateWorker() {
      this.ended = true;
    }
  },
}));

const input = (nodes) => ({ sizes: Array(nodes).fill({ width: 200, height: 40 }), edges: [] });
let layOut;

beforeEach(async () => {
  workers.length = 0;
  vi.resetModules();
  ({ layOut } = await import('../../../../renderer/task/graph/layout-worker.ts'));
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test.each([
  [5, [false]],
  [100, [true, false]],
])('a stale layout of %i nodes is cancelled, and the newest is answered', async (nodes, ended) => {
  const [stale, newest] = [layOut(input(nodes)), layOut(input(2))];
  expect(await stale).toBeNull();
  workers.at(-1).asked.at(-1).answer();
  expect((await newest).boxes.map(({ x }) => x)).toEqual([777, 777]);
  vi.runAllTimers();
  expect(workers.map((worker) => worker.ended)).toEqual(ended);
});

test('the simple layout takes over when ELK fails', async () => {
  const laid = layOut(input(3));
  workers[0].asked[0].fail(new RangeError('Maximum call stack size exceeded'));
  expect(await laid).toEqual(simpleLayout(input(3)));
});

test('the simple layout takes over when ELK runs long, and the next gets a new worker', async () => {
  const first = layOut(input(1));
  workers[0].asked[0].answer();
  await first;
  const laid = layOut(input(3));
  vi.runAllTimers();
  expect(await laid).toEqual(simpleLayout(input(3)));
  const next = layOut(input(1));
  workers[1].asked[0].answer();
  expect((await next).boxes[0].x).toBe(777);
  expect(workers.map((worker) => worker.ended)).toEqual([true, false]);
});

test('a worker that is slow to load is left to finish loading', async () => {
  const laid = layOut(input(3));
  vi.runAllTimers();
  expect(await laid).toEqual(simpleLayout(input(3)));
  expect(workers.map((worker) => worker.ended)).toEqual([false]);
});
