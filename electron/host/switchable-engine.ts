import type { Change, EngineClient } from '../../shared/api/commands/client.ts';
import { isDatabaseAddress } from '../../shared/model/imports/database.ts';
import type { ServerKey } from '../../shared/model/imports/server.ts';
import { type Engine, openEngine } from '../engine/index.ts';
import { backUp } from '../engine/index.ts';
import { INSTALLED } from './installed.ts';
import { fillWithFleet, fillWithSamples } from './sample-workspace.ts';
import { UnsentEdits } from './unsent-edits.ts';

export interface WorkspaceTarget {
  /** A file, or an address in ClickHouse. */
  path: string;
  sample: boolean;
  key?: ServerKey;
}

export type Grant = [handle: string, path: string];

/** What a host may do to its engine and a page may not. */
export interface EngineControl {
  /** If this one is refused, the open workspace stays open. */
  open(target: WorkspaceTarget): Promise<void>;
  grant(grants: Grant[]): Promise<void>;
  backUp(path: string, target: string): Promise<void>;
  close(): Promise<void>;
}

/** One client that outlives each workspace, as do the file handles granted to it. */
export function createSwitchableEngine(): EngineClient & EngineControl {
  const paths = new Map<string, string>();
  const listeners = new Set<(change: Change) => void>();
  const firstOpened = Promise.withResolvers<undefined>();
  let current: { engine: Engine; unsent?: UnsentEdits; unsubscribe(): void } | undefined;
  let lastEdit: Promise<unknown> = Promise.resolve();

  /** A closing page sends its edits together, and while they wait for a lock any could go first. */
  function afterEarlierEdits<Result>(edit: () => Promise<Result>): Promise<Result> {
    const turn = lastEdit.then(edit);
    lastEdit = turn.catch(() => {});
    return turn;
  }

  /** A handle that the host never issued goes through as it is, for the engine to refuse. */
  function withEngineHandles<Input>(engine: Engine, input: Input): Input {
    const files = (input as { files?: unknown } | null)?.files;
    if (!Array.isArray(files)) return input;
    return {
      ...input,
      files: files.map((handle: string) => {
        const path = paths.get(handle);
        return path === undefined ? handle : engine.grant([path])[0]!.handle;
      }),
    };
  }

  async function release(opened: typeof current): Promise<void> {
    opened?.unsubscribe();
    await lastEdit;
    await opened?.unsent?.stop();
    await opened?.engine.close();
  }

  return {
    async call(name, input, options) {
      await firstOpened.promise;
      const { engine, unsent } = current!;
      if (name === 'conclusions.edit' && unsent) return unsent.send(input) as Promise<never>;
      // With no signal, or the page's closing would cancel an edit that waits its turn.
      if (name === 'conclusions.edit') return afterEarlierEdits(() => engine.call(name, input));
      return engine.call(name, withEngineHandles(engine, input), options);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async open({ path, sample, key }) {
      const engine = await openEngine({
        path,
        writerScript: INSTALLED.writerScript,
        indexing: true,
        clickHouse: { key },
      });
      let unsent: UnsentEdits | undefined;
      try {
        if (isDatabaseAddress(path)) unsent = await UnsentEdits.of(engine, path);
        if (sample) {
          await fillWithSamples(engine, INSTALLED.samples);
          await fillWithFleet(engine);
        }
      } catch (error) {
        await engine.close();
        throw error;
      }
      const previous = current;
      const unsubscribe = engine.onChange((change) => listeners.forEach((each) => each(change)));
      current = { engine, unsent, unsubscribe };
      firstOpened.resolve(undefined);
      await release(previous);
    },
    async grant(grants) {
      for (const [handle, path] of grants) paths.set(handle, path);
    },
    backUp: (path, target) => backUp(path, target, INSTALLED.writerScript),
    close: () => release(current),
  };
}
