import type { Command } from 'commander';
import { Cancelled } from '../../../shared/api/commands/client.ts';
import { reasonOf } from '../../../shared/api/commands/protocol.ts';
import { Output } from '../terminal/output.ts';
import { clearStatus, printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';

export const EXIT = { done: 0, matched: 1, bad: 2, cancelled: 130 } as const;

/** How long cancelled work may take to undo itself. What is left is swept at the next opening. */
const GRACE_MS = 5000;

export interface Invocation<Options> {
  files: string[];
  options: Options;
  output: Output;
  /** Aborted by Ctrl-C, or when the process is told to end. */
  signal: AbortSignal;
}

/** Turns a command's work into an action: it ends in an exit code, and never in a stack trace. */
export function action<Options>(work: (invocation: Invocation<Options>) => Promise<number>) {
  return async (files: string[], _own: unknown, command: Command): Promise<void> => {
    const output = new Output(process.stdout);
    const signal = cancellation();
    try {
      process.exitCode = await work({
        files,
        options: command.optsWithGlobals() as Options,
        output,
        signal,
      });
      await output.flush();
    } catch (error) {
      const cancelled = error instanceof Cancelled || signal.aborted;
      printNotice(
        words.text(cancelled ? 'cli.cancelled' : 'cli.error', { reason: reasonOf(error) }),
      );
      process.exitCode = cancelled ? EXIT.cancelled : EXIT.bad;
    } finally {
      clearStatus();
    }
  };
}

export function actionWithoutFiles<Options>(
  work: (invocation: Invocation<Options>) => Promise<number>,
) {
  return (own: unknown, command: Command) => action(work)([], own, command);
}

function cancellation(): AbortSignal {
  const controller = new AbortController();
  // One Ctrl-C can arrive several times, from the terminal, npm and the launcher.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  controller.signal.addEventListener('abort', () => {
    setTimeout(() => process.exit(EXIT.cancelled), GRACE_MS).unref();
  });
  return controller.signal;
}
