import { once } from 'node:events';
import { Command } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { checkFleetOptions } from '../fleet/fleet-command.ts';
import { action, type Invocation } from '../options/invocation.ts';
import { type CommonOptions, withCommonOptions } from '../options/options.ts';
import {
  type RedactionFlags,
  redactionOf,
  redactionOptions,
} from '../options/redaction-options.ts';
import { language, words } from '../terminal/text.ts';
import { STDIN } from '../workspace/sources.ts';
import { readWorkspace } from '../workspace/workspace.ts';

type McpOptions = CommonOptions & RedactionFlags & { allowNotes?: true };

/** Runs until the client closes stdin, which is its ordinary end. */
async function serve(invocation: Invocation<McpOptions>): Promise<number> {
  const { files, options } = invocation;
  const { allowNotes = false, db } = options;
  if (files.includes(STDIN)) throw new UserError('mcp.cli.stdin');
  if (allowNotes && files.length > 0 && db === undefined)
    throw new UserError('mcp.cli.nowhere-to-keep');
  checkFleetOptions(files, options);
  // The SDK is large, and no other command should wait for it.
  const { serveMcp } = await import('../../mcp/index.ts');

  const left = new AbortController();
  process.stdin.once('end', () => left.abort()).once('close', () => left.abort());
  const signal = AbortSignal.any([invocation.signal, left.signal]);
  const opened = Promise.withResolvers<EngineClient>();
  const reading = readWorkspace(invocation, async ({ engine }) => {
    opened.resolve(engine);
    if (!signal.aborted) await once(signal, 'abort');
  });
  const server = serveMcp({
    engine: opened.promise,
    redaction: redactionOf(options),
    allowNotes,
    // A model has no use for advice on flags.
    words: wordsFor(language),
  });
  return reading.finally(() => server.close());
}

const command = new Command('mcp')
  .description(words.text('mcp.cli.help'))
  .argument('[file...]', words.text('cli.help.files-to-read'))
  .option('--allow-notes', words.text('mcp.cli.help.allow-notes'));
redactionOptions().forEach((option) => command.addOption(option));

export const mcpCommand = withCommonOptions(command).action(action(serve));
