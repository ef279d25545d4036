import type { NumberedRequest } from '../../../shared/api/host/channel.ts';

/** The most that a browser goes on sending for a page that has closed. */
const KEEPALIVE_BYTES = 2 ** 16;

interface OutboxEvents<Request> {
  onTooLarge(request: Request): void;
  onServerGone(): void;
}

/** Posts a page's requests one at a time, so that a cancel cannot overtake its call. */
export function createOutbox<Request>(
  page: string,
  { onTooLarge, onServerGone }: OutboxEvents<Request>,
) {
  const undelivered = new Set<NumberedRequest>();
  let lastNumber = 0;
  let posted = Promise.resolve();

  async function deliver(number: number, request: Request): Promise<void> {
    const { ok, status } = await fetch(`requests?page=${page}&number=${number}`, {
      method: 'POST',
      body: JSON.stringify(request),
    });
    if (status === 413) onTooLarge(request);
    else if (!ok) onServerGone();
  }

  return {
    post(request: Request): void {
      const numbered = { number: ++lastNumber, request };
      undelivered.add(numbered);
      posted = posted
        .then(() => (undelivered.has(numbered) ? deliver(numbered.number, request) : undefined))
        .catch(onServerGone)
        .finally(() => undelivered.delete(numbered));
    },
    /**
     * Posts at once all that the server may not have yet; it skips the numbers that it has seen.
     * False when that is too much to be sure of arriving after the page has closed.
     */
    flush(): boolean {
      if (undelivered.size === 0) return true;
      const body = new TextEncoder().encode(JSON.stringify([...undelivered]));
      const keepalive = body.length <= KEEPALIVE_BYTES;
      // If the page stays open, each is still posted in its turn, and a failure is reported then.
      fetch(`last-requests?page=${page}`, { method: 'POST', body, keepalive }).catch(() => {});
      return keepalive;
    },
    abandon: () => undelivered.clear(),
  };
}
