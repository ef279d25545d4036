import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { INSTALLED } from './installed.ts';

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** The build writes nothing else, so no path needs decoding or resolving. */
const ASSET = /^assets\/\w[\w.-]*$/;

export function securityHeaders(styleNonce?: string): Record<string, string> {
  return {
    'content-security-policy': [
      "default-src 'none'",
      "script-src 'self'",
      "worker-src 'self'",
      styleNonce ? `style-src 'self' 'nonce-${styleNonce}'` : "style-src 'self'",
      "img-src 'self' data: blob:",
      "font-src 'self'",
      "connect-src 'self'",
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'no-store',
  };
}

export interface PageFile {
  body: Buffer<ArrayBuffer> | string;
  headers: Record<string, string>;
}

/** A file of the built page, for both hosts. The empty path is the page itself. */
export async function readPageFile(path: string): Promise<PageFile | undefined> {
  const isPage = path === '';
  if (!isPage && !ASSET.test(path)) return undefined;
  const name = isPage ? 'index.html' : path;
  const bytes = await readFile(join(INSTALLED.page, name)).catch(() => undefined);
  if (!bytes) return undefined;
  const nonce = isPage ? randomBytes(18).toString('base64') : undefined;
  return {
    body: nonce ? bytes.toString().replace('STYLE_NONCE', nonce) : bytes,
    headers: {
      ...securityHeaders(nonce),
      'content-type': CONTENT_TYPES.get(extname(name)) ?? 'application/octet-stream',
    },
  };
}
