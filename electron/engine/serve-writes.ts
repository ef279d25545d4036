import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { reasonOf, serveEngine } from '../../shared/api/commands/protocol.ts';
import { startLocalEngine } from './local-engine.ts';
import { connect } from './store/sqlite/database/connect.ts';
import { sqliteStore } from './store/sqlite/sqlite-store.ts';
import type { FromWriter, ToWriter, WriterSetup } from './threads/remote-writer.ts';
import { SecondThread } from './threads/second-thread.ts';

/** The writer thread's own side. */
export function serveWrites(
  port: MessagePort,
  { path, script, grants, ...options }: WriterSetup & { script: string },
): void {
  const send = (reply: FromWriter) => port.postMessage(reply);

  const second = new SecondThread(script, path);
  const store = sqliteStore(connect(path, { fileMustExist: true }), { ...options, second });
  const engine = startLocalEngine(store, { grants, second });
  const service = serveEngine(engine, send);

  async function close(): Promise<void> {
    await engine.close();
    // The calls that closing cancelled have yet to send their replies.
    await nextTurn();
    port.close();
  }

  port.on('message', (request: ToWriter) => {
    if (request.type === 'grant') engine.allow(request.handle, request.path);
    else if (request.type === 'close') void close();
    else if (request.type === 'settle')
      engine.settled().then(
        () => send({ type: 'settled' }),
        (error: unknown) => send({ type: 'settled', failure: reasonOf(error) }),
      );
    else service.receive(request);
  });
}
