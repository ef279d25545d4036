import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from '../cli/run-cli.ts';

export const WRONG_LAMP = join(ROOT, 'assets/samples/wrong-lamp.jsonl');

/** A right answer for that sample. */
export const LAMP_CAUSE = {
  task_id: 'wrong-lamp',
  step: 7,
  explanation:
    'The user asked about last week’s lamp, and the agent offered the one from November.',
  citations: [
    { step: 2, quote: 'the desk lamp that came last week' },
    { step: 7, quote: 'I found your desk lamp, order ORD-20417' },
  ],
};

/** The official client, on the built `inquest mcp`. It checks each result against its tool's schema. */
export async function connectMcp(args, { env = {}, ...options } = {}) {
  const client = new Client({ name: 'Test agent', version: '1' }, options);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(ROOT, 'dist', 'cli.js'), 'mcp', ...args],
      env: { LC_ALL: 'C.UTF-8', ...env },
    }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  /** All that the model has been sent. */
  const sent = [];

  async function raw(name, input) {
    const result = await client.callTool({ name, arguments: input });
    sent.push(result.content[0].text);
    return result;
  }

  return {
    client,
    tools,
    sent,
    async call(name, input = {}) {
      const { isError, content, structuredContent } = await raw(name, input);
      expect(isError, content[0].text).toBeFalsy();
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    },
    async refusal(name, input) {
      const { isError, content } = await raw(name, input);
      expect(isError).toBe(true);
      return content[0].text;
    },
  };
}
