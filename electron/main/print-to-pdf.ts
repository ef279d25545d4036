import { BrowserWindow, type Session, session } from 'electron';
import { PAGE_URL } from './security.ts';

const pages = new Map<string, string>();
let printed = 0;
let sealed: Session | undefined;

/** It lives in memory, and can load nothing but the pages being printed. */
function sealedSession(): Session {
  const created = session.fromPartition('print', { cache: false });
  created.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !pages.has(url) }));
  created.protocol.handle(
    new URL(PAGE_URL).protocol.slice(0, -1),
    ({ url }) =>
      new Response(pages.get(url), {
        headers: {
          'content-type': 'text/html; charset=utf-8',
          'content-security-policy':
            "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'",
        },
      }),
  );
  return created;
}

/** The HTML comes from the page, so it is shown to nobody, runs no script and reaches nothing. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  const url = `${PAGE_URL}print-${++printed}`;
  pages.set(url, html);
  const window = new BrowserWindow({
    show: false,
    webPreferences: {
      session: (sealed ??= sealedSession()),
      javascript: false,
      sandbox: true,
      devTools: false,
    },
  });
  try {
    await window.loadURL(url);
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    pages.delete(url);
    window.destroy();
  }
}
