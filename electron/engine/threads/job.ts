/** An item for the writer. A job pauses while the weights of its unused items add up to 1. */
export interface Weighed<Item> {
  item: Item;
  weight: number;
}

export type JobOutputs<Item> = AsyncIterable<Weighed<Item>> | Iterable<Weighed<Item>>;

/** Work for the second thread, which finds it by `name`. `Reader` is what that thread reads the store with. */
export interface Job<Input = never, Item = unknown, Reader = never> {
  name: string;
  run(input: Input, signal: AbortSignal, reader: Reader): JobOutputs<Item>;
}
