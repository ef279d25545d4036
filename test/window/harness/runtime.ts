import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { findElectron as findElectronBinary } from '../../../electron/launcher/electron-binary.js';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const IS_ROOT_USER = process.getuid?.() === 0;

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export const hasXvfb = () => process.platform === 'linux' && Boolean(onPath('Xvfb'));

export const findElectron = () =>
  hasDisplay() || hasXvfb() ? findElectronBinary(ROOT) : undefined;

export const findChromium = () => onPath('chromium', 'chromium-browser', 'google-chrome');

export type HostKind = 'desktop' | 'browser';

export function defaultHost(): HostKind {
  return process.env.INQUEST_TEST_HOST !== 'browser' && findElectron() ? 'desktop' : 'browser';
}

/** For `describe.skipIf(!canLaunch())`. It says what is skipped, and under CI it throws instead. */
export function canLaunch(host?: HostKind) {
  if ((host ?? defaultHost()) === 'desktop' ? findElectron() : findChromium()) return true;
  const needs = {
    desktop: 'Electron’s binary, and a display or Xvfb',
    browser: 'a Chromium on the PATH',
  };
  const reason = `These window tests need ${host ? needs[host] : Object.values(needs).join(', or else ')}.`;
  if (process.env.CI) throw new Error(reason);
  process.stderr.write(`\n*** SKIPPED. ${reason} ***\n\n`);
  return false;
}
