import { app, protocol, type Session, session } from 'electron';
import { readPageFile } from '../host/page-files.ts';

const SCHEME = 'inquest';
export const PAGE_URL = `${SCHEME}://app/`;

export function isOwnAddress(url: string | undefined): boolean {
  return url?.startsWith(PAGE_URL) ?? false;
}

/** Electron grants whatever a session has no handler for, so every session gets these. */
function restrictSession(created: Session): void {
  // The spelling checker would download its dictionaries.
  created.setSpellCheckerEnabled(false);
  created.setSpellCheckerLanguages([]);
  // A Copy button needs this one. Reading the clipboard stays refused.
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';
  created.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  created.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(isAllowed(permission)),
  );
  created.setDevicePermissionHandler(() => false);
  created.on('will-download', (event) => event.preventDefault());
}

/** What must be settled before Electron is ready. */
export function secureBeforeReady(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  // Chromium's own services pass by the request filter, but not by the resolver.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', restrictSession);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}

export function serveOnlyThePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isOwnAddress(url) && (await readPageFile(new URL(url).pathname.slice(1)));
    return file
      ? new Response(file.body, { headers: file.headers })
      : new Response(null, { status: 404 });
  });

  session.defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnAddress(url) && !/^(data|blob|devtools):/.test(url) }),
  );
}
