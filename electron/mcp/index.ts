import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { EngineClient } from '../../shared/api/commands/client.ts';
import type { Redaction } from '../../shared/export/redaction/redaction.ts';
import { createMcpServer, type McpOptions } from './server.ts';
import { Connection } from './tools/connection.ts';

interface ServeOptions extends Omit<McpOptions, 'connection'> {
  engine: Promise<EngineClient>;
  redaction: Redaction;
}

/** Answers on stdin and stdout until it is closed. */
export function serveMcp({ engine, redaction, ...options }: ServeOptions) {
  const connection = engine.then((opened) => new Connection(opened, redaction, options.words));
  return serveStdio(() => createMcpServer({ ...options, connection }));
}
