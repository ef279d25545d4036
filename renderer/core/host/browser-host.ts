import { connectEngine, type Reply, type Request } from '../../../shared/api/commands/protocol.ts';
import type { HostReply, HostRequest } from '../../../shared/api/host/channel.ts';
import type { FileHandle, Host } from '../../../shared/api/host/host.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import { chooseFiles, download, uploadFiles } from './browser-files.ts';
import { linkHost } from './host-link.ts';
import { createOutbox } from './outbox.ts';

async function readLines(address: string, onLine: (line: string) => void): Promise<void> {
  const { ok, body } = await fetch(address);
  if (!ok || !body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    lines.forEach(onLine);
  }
}

/** Addresses are relative, so each carries the secret that the page was opened with. */
export async function connectBrowser(): Promise<Host<File>> {
  const page = crypto.randomUUID();
  const engine = connectEngine(post);
  const link = linkHost(post);
  const outbox = createOutbox<Request | HostRequest>(page, {
    onTooLarge: ({ id }) =>
      engine.receive({ type: 'refused', id, reason: message('host.request-too-large') }),
    onServerGone: loseServer,
  });
  let gone = false;

  function loseServer(): void {
    const reason = message('host.server-gone');
    if (!gone) link.emit({ type: 'trouble', reason });
    gone = true;
    outbox.abandon();
    engine.abandon(reason);
    link.abandon(reason);
  }

  /** The answers come on the stream. */
  function post(request: Request | HostRequest): void {
    if (gone) loseServer();
    else outbox.post(request);
  }

  addEventListener('beforeunload', (event) => {
    // The browser then asks before it closes the tab, which gives a long note time to arrive.
    if (!outbox.flush()) event.preventDefault();
  });

  async function acceptDropped(files: File[]): Promise<FileHandle[]> {
    if (gone) throw new UserError('host.server-gone');
    return uploadFiles(files);
  }

  readLines(`replies?page=${page}`, (line) => {
    const reply = JSON.parse(line) as Reply | HostReply;
    if (reply.type === 'hello' || reply.type === 'event' || reply.type === 'done')
      link.receive(reply);
    else engine.receive(reply);
  }).then(loseServer, loseServer);

  const pickFiles = async () => acceptDropped(await chooseFiles());
  return {
    ...(await link.ready),
    kind: 'browser',
    engine,
    pickFiles,
    acceptDropped,
    saveFile: download,
  };
}
