import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import { gistOf } from '../../shared/base/text.ts';
import type { Words } from '../../shared/i18n/words.ts';
import { INSTRUCTIONS, LOG_TEXT_NOTICE, postMortemPrompt } from './prompts.ts';
import type { Connection } from './tools/connection.ts';
import { addNote, proposeRootCause } from './tools/proposal-tools.ts';
import { compareRuns, findSteps, readStep, readTask, traceValue } from './tools/task-tools.ts';
import type { Tool } from './tools/tool.ts';
import { findTasks, hotspots } from './tools/workspace-tools.ts';

const TOOLS = [
  findTasks,
  readTask,
  readStep,
  findSteps,
  traceValue,
  compareRuns,
  hotspots,
  addNote,
  proposeRootCause,
];

export interface McpOptions {
  /** Still pending while files are read, so that a large one does not fail the client's handshake. */
  connection: Promise<Connection>;
  allowNotes: boolean;
  words: Words;
}

/** Newer clients name themselves in each request, and older ones once. */
function clientName({ server }: McpServer, { mcpReq }: ServerContext): string {
  const envelope = mcpReq.envelope as Record<string, { name?: string } | undefined> | undefined;
  return gistOf((envelope?.[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name ?? '', 60);
}

function register(server: McpServer, tool: Tool, { connection, words }: McpOptions): void {
  const { name, title, description, writes = false, input, output } = tool;
  async function answer(
    checked: Record<string, unknown>,
    context: ServerContext,
  ): Promise<CallToolResult> {
    try {
      const result = await tool.run(checked, {
        connection: await connection,
        signal: context.mcpReq.signal,
        client: clientName(server, context),
      });
      const text = JSON.stringify({ notice: LOG_TEXT_NOTICE, ...result });
      const structuredContent = JSON.parse(text) as Record<string, unknown>;
      return { content: [{ type: 'text', text }], structuredContent };
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: words.say(reasonOf(error)) }] };
    }
  }
  server.registerTool(
    name,
    {
      title,
      description,
      // A misspelt argument must not pass for its default.
      inputSchema: input.strict(),
      outputSchema: z.object({ notice: z.string() }).extend(output.shape),
      annotations: {
        readOnlyHint: !writes,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
    answer,
  );
}

export function createMcpServer(options: McpOptions): McpServer {
  const { allowNotes } = options;
  const server = new McpServer(
    { name: 'inquest', title: 'Inquest', version: manifest.version },
    { instructions: INSTRUCTIONS },
  );
  for (const tool of TOOLS) if (allowNotes || !tool.writes) register(server, tool, options);
  server.registerPrompt(
    'post_mortem',
    {
      title: 'Post-mortem',
      description: 'Finds the first failure in a task that was never recovered from, or abstains.',
      argsSchema: z.object({ task_id: z.string().optional().describe('The task to examine.') }),
    },
    ({ task_id }) => ({
      messages: [
        {
          role: 'user',
          content: { type: 'text', text: postMortemPrompt(task_id || undefined, allowNotes) },
        },
      ],
    }),
  );
  return server;
}
