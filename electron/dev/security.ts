// Stands in for main/security.ts in the build of `npm run dev`, and in no other. The window keeps
// its guards, but takes its page from Vite, with no content security policy.
import { app, session } from 'electron';
import * as shipped from '../main/security.ts';

const { host, hostname, origin } = new URL(process.env.INQUEST_DEV_PAGE!);

export const PAGE_URL = `${origin}/`;

export function isOwnAddress(url: string | undefined): boolean {
  return url?.startsWith(PAGE_URL) ?? false;
}

export function secureBeforeReady(): void {
  shipped.secureBeforeReady();
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND, EXCLUDE ${hostname}`);
}

export function serveOnlyThePage(): void {
  const allowed = [PAGE_URL, `ws://${host}/`, 'data:', 'blob:', 'devtools:'];
  session.defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !allowed.some((start) => url.startsWith(start)) }),
  );
}
