import type { Edit } from '../../../shared/analysis/conclusion-edit.ts';
import type { Change } from '../../../shared/api/commands/client.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { message, type Message } from '../../../shared/i18n/message.ts';
import { taskKey, type TaskRef } from '../../../shared/model/task-ref.ts';
import type { TaskConclusions } from '../../../shared/task/view/task-conclusions.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { taskChanged } from '../common/task-changed.ts';

interface Entry {
  task: TaskRef;
  edit: Edit;
  /** What is typed during one visit to a field is undone as one. */
  visit?: object;
}

interface Waiting {
  entry: Entry;
  /** Set when it was sent ahead of its turn. */
  answer?: Promise<Edit>;
}

/** A ruling analyses its task again, which takes seconds for a very big one. */
const SLOW_MS = 600;

/** Behind a slow server, edits go to the host after this long, because it keeps them on the disk. */
const MOST_WAIT_MS = 500;

const history: Record<'undo' | 'redo', Entry[]> = { undo: [], redo: [] };
let lastTurn = Promise.resolve(true);
/** Edits that wait their turn. Typing is queued by visit, as only its latest text is worth sending. */
const unsent = new Map<object, Waiting>();

function send({ task, edit }: Entry): Promise<Edit> {
  return currentHost().engine.call('conclusions.edit', { task, edit });
}

/** Edits wait their turn, so that none overtakes another, and never reach another workspace. */
function inTurn(work: () => Promise<void>): void {
  const { workspaceSerial, workspace } = useSession.getState();
  const overdue =
    workspace.address === undefined ? undefined : setTimeout(sendAllNow, MOST_WAIT_MS);
  lastTurn = lastTurn.then(async () => {
    clearTimeout(overdue);
    try {
      if (workspaceSerial === useSession.getState().workspaceSerial) await work();
      return true;
    } catch (error) {
      notifyFailure(error);
      return false;
    }
  });
}

async function record({ entry, answer }: Waiting): Promise<Entry> {
  const reverse = { ...entry, edit: await (answer ?? send(entry)) };
  if (!entry.visit || history.undo.at(-1)?.visit !== entry.visit) history.undo.push(reverse);
  history.redo = [];
  return reverse;
}

/** Saves the edit and says so, with an offer to undo it. */
export function saveEdit(task: TaskRef, edit: Edit, said: MessageKey): void {
  const waiting = { entry: { task, edit } };
  unsent.set(waiting, waiting);
  inTurn(async () => {
    unsent.delete(waiting);
    const slow = setTimeout(() => notify(message('edit.saving'), { series: 'edit' }), SLOW_MS);
    const reverse = await record(waiting).finally(() => clearTimeout(slow));
    notify(message(said), {
      series: 'edit',
      action: { label: message('edit.undo'), run: () => undoOrRedo('undo', reverse) },
    });
  });
}

export function saveTyping(task: TaskRef, edit: Edit, visit: object): void {
  unsent.set(visit, { entry: { task, edit, visit } });
  inTurn(async () => {
    const latest = unsent.get(visit);
    unsent.delete(visit);
    if (latest) await record(latest);
  });
}

/** Resolves when all edits so far are answered, to whether the last one was saved. */
export function editsSaved(): Promise<boolean> {
  return lastTurn;
}

/** Undoes or redoes one entry: the latest, unless a toast names its own. */
export function undoOrRedo(way: 'undo' | 'redo', chosen?: Entry): void {
  inTurn(async () => {
    const entry = chosen ?? history[way].at(-1);
    if (!entry || !history[way].includes(entry)) return;
    const { task } = entry;
    const reverse = { task, edit: await send(entry) };
    const back = way === 'undo' ? 'redo' : 'undo';
    history[way] = history[way].filter((other) => other !== entry);
    history[back].push(reverse);
    notify(message(`edit.${way}ne`, { kind: entry.edit.kind, task: task.id }), {
      series: 'edit',
      action: { label: message(`edit.${back}`), run: () => undoOrRedo(back, reverse) },
    });
  });
}

export function forgetEdits(): void {
  history.undo = [];
  history.redo = [];
  unsent.clear();
}

useSession.subscribe((now, before) => {
  if (now.workspaceSerial !== before.workspaceSerial) forgetEdits();
});

function sendAllNow(): void {
  for (const waiting of unsent.values()) {
    waiting.answer ??= send(waiting.entry);
    // If the page stays open, the edit's turn reports a failure.
    waiting.answer.catch(() => {});
  }
}

// Captured, to come before the listener in which a browser's host posts what it has been given.
addEventListener('beforeunload', sendAllNow, { capture: true });

function conclusionsChanged(change: Change, input: { task: TaskRef }): boolean {
  return change.topic === 'conclusions'
    ? taskKey(change.task) === taskKey(input.task)
    : taskChanged(change, input);
}

/** Never gives another task's answer, which an edit would then copy to this one. */
export function useConclusions(task: TaskRef): { conclusions?: TaskConclusions; error?: Message } {
  const { data, error, stale } = useQuery('conclusions.get', { task }, conclusionsChanged);
  return { conclusions: stale ? undefined : data, error };
}
