import { stopIfCancelled } from '../../../system/errors.ts';
import { inSlices, startSlice } from '../../../system/time-slices.ts';
import { type PackedTexts, textAt, TextPacker } from '../../../threads/packed-texts.ts';
import type { Job, SecondThread } from '../../../threads/second-thread.ts';
import type { Workspace } from '../database/workspace.ts';
import type { Writer } from '../database/writer.ts';
import { isLarge } from './grown-tasks.ts';
import {
  documentOf,
  firstUnindexed,
  indexPrepared,
  indexSome,
  MOST_TASKS_A_BATCH,
  stampOf,
  type TaskDocument,
} from './text-index.ts';

/** Fewer are done before another thread has started. */
const LEAST_TASKS_SHARED = 500;
const MOST_TASKS_SHARED = 100_000;
/** A larger batch is indexed more cheaply, but keeps small writes waiting for longer. */
const BATCH_BYTES = 6_000_000;
const LONGEST_PREPARATION_MS = 500;
const BATCHES_AHEAD = 2;

interface PackedDocuments {
  stamps: [task: number, stamp: string][];
  /** Two for each task. */
  texts: PackedTexts;
}

/** Takes a batch's worth from `tasks`, and leaves the rest. */
function* prepareBatch(
  workspace: Workspace,
  tasks: Iterator<number, undefined>,
  packer: TextPacker,
): Generator<void, PackedDocuments> {
  const isOver = startSlice(LONGEST_PREPARATION_MS);
  const stamps: PackedDocuments['stamps'] = [];
  do {
    const { value: task } = tasks.next();
    if (task === undefined) break;
    const { stamp, tokens, prompts } = workspace.snapshot(() => documentOf(workspace, task));
    stamps.push([task, stamp]);
    packer.add(tokens);
    packer.add(prompts);
    yield;
  } while (packer.size < BATCH_BYTES && stamps.length < MOST_TASKS_A_BATCH && !isOver());
  return { stamps, texts: packer.take() };
}

function unpack({ stamps, texts }: PackedDocuments): TaskDocument[] {
  return stamps.map(([task, stamp], at) => ({
    task,
    stamp,
    tokens: textAt(texts, 2 * at),
    prompts: textAt(texts, 2 * at + 1),
  }));
}

export const PREPARE_DOCUMENTS: Job<number[], PackedDocuments, Workspace> = {
  name: 'prepare-documents',
  async *run(tasks, signal, workspace) {
    for (const [left, packer] = [tasks.values(), new TextPacker()]; ;) {
      const item = await inSlices(prepareBatch(workspace, left, packer), signal);
      if (item.stamps.length === 0) return;
      yield { item, weight: 1 / BATCHES_AHEAD, transfer: [item.texts.bytes.buffer] };
    }
  },
};

/**
 * Indexes the waiting tasks. When they are many or large, the second thread reads them. `after` is
 * told of each batch, with the number of tasks done so far. Unless it `mustFinish`, it leaves a large
 * task that grew while it was read, because reading it again here would hold up its stream.
 */
export async function fillIndex(
  workspace: Workspace,
  writer: Writer,
  signal: AbortSignal,
  after: (done: number) => void | Promise<void>,
  { mustFinish = true } = {},
): Promise<void> {
  let done = 0;
  let { second } = writer;

  async function commit(work: () => number): Promise<void> {
    // A turn for each batch, so that an import never shares the writer with indexing.
    done += await writer.inTurn(() => writer.batch(work, signal), signal);
    await after(done);
  }

  async function* prepared(thread: SecondThread): AsyncGenerator<PackedDocuments> {
    try {
      yield* thread.run(PREPARE_DOCUMENTS, firstUnindexed(workspace, MOST_TASKS_SHARED), signal);
    } catch {
      stopIfCancelled(signal);
      // What it fails to bring, the writer reads for itself.
      second = undefined;
    }
  }

  const isMuch = (tasks: number[]) =>
    tasks.length === LEAST_TASKS_SHARED || tasks.some((task) => isLarge(workspace, task));

  let hasLeftSome = false;
  function isTaken({ task, stamp }: TaskDocument): boolean {
    const isLeft = !mustFinish && stamp !== stampOf(workspace, task) && isLarge(workspace, task);
    hasLeftSome ||= isLeft;
    return !isLeft;
  }

  while (!hasLeftSome) {
    const waiting = firstUnindexed(workspace, LEAST_TASKS_SHARED);
    if (waiting.length === 0) return;
    if (!second || !isMuch(waiting)) {
      await commit(() => indexSome(workspace));
      continue;
    }
    for await (const documents of prepared(second)) {
      await writer.restartLongLog();
      await commit(() => indexPrepared(workspace, unpack(documents).filter(isTaken)));
      // Frees the bytes, which V8 would let pile up.
      documents.texts.bytes.buffer.transfer(0);
    }
  }
}
