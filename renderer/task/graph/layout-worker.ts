import ELK from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import {
  elkLayout,
  type Layout,
  type LayoutInput,
  simpleLayout,
} from '../../../shared/drawing/layout.ts';

const PATIENCE_MS = 3000;
/** A stale layout of up to this many nodes ends sooner than a new worker would start. */
const CHEAPER_THAN_RESTART = 60;

let elk: InstanceType<typeof ELK> | undefined;
let hasAnswered = false;
let abandonRunning: (() => void) | undefined;

export function startLayoutWorker(): InstanceType<typeof ELK> {
  return (elk ??= new ELK({ workerFactory: () => new Worker(workerUrl) }));
}

function endWorker(): void {
  elk?.terminateWorker();
  elk = undefined;
  hasAnswered = false;
}

/** Resolves to null when a newer request has taken its place. If ELK fails or runs long, a simple layout takes over. */
export function layOut(input: LayoutInput): Promise<Layout | null> {
  abandonRunning?.();
  return new Promise((resolve) => {
    // An ended worker leaves its promises pending, so every way out settles this one.
    const small = input.sizes.length <= CHEAPER_THAN_RESTART;
    // On a busy machine the worker may still be loading, and a new one would be just as late.
    const timer = setTimeout(
      () => (small && !hasAnswered ? settle : giveUp)(simpleLayout(input)),
      PATIENCE_MS,
    );
    const abandon = () => (small ? settle(null) : giveUp(null));
    function settle(layout: Layout | null): void {
      clearTimeout(timer);
      if (abandonRunning === abandon) abandonRunning = undefined;
      resolve(layout);
    }
    function giveUp(layout: Layout | null): void {
      endWorker();
      settle(layout);
    }
    abandonRunning = abandon;
    elkLayout(startLayoutWorker(), input)
      .finally(() => (hasAnswered = true))
      .then(settle, () => settle(simpleLayout(input)));
  });
}
