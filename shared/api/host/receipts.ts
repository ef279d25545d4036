import { type Message, UserError } from '../../i18n/message.ts';

export interface Receipt {
  id: number;
  refusal?: Message;
}

/** Pairs requests that return nothing with the receipts that end them. */
export function createReceipts() {
  const waiting = new Map<number, PromiseWithResolvers<undefined>>();
  let lastId = 0;

  function settle({ id, refusal }: Receipt): void {
    if (refusal) waiting.get(id)?.reject(new UserError(refusal.key, refusal.values));
    else waiting.get(id)?.resolve(undefined);
    waiting.delete(id);
  }

  return {
    expect(send: (id: number) => void): Promise<void> {
      const outcome = Promise.withResolvers<undefined>();
      waiting.set(++lastId, outcome);
      send(lastId);
      return outcome.promise;
    },
    settle,
    abandon: (refusal: Message) => waiting.forEach((_, id) => settle({ id, refusal })),
  };
}
