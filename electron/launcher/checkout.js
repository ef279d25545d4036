import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announce, LaunchFailure, ONLY_STDERR, run } from './run.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SOURCE_FOLDERS = ['shared', 'importers', 'electron', 'renderer', 'assets'];
const BUILD_SETTINGS = /^(package(-lock)?\.json|tsconfig\.json|vite\..*|build\..*)$/;
const STAMP = join('dist', '.built');

// An install from git runs `prepare` with npm set to global, and without development packages.
const INSTALL = ['ci', '--global=false', '--prefix', '.', '--include=dev', '--ignore-scripts'];

/**
 * Installs and builds a checkout as far as it needs. An installed package is ready as it is.
 * @param {string} root
 * @param {{ installOnlyIfBare?: boolean }} [options] For a caller that is itself part of an install.
 */
export async function makeReady(root, { installOnlyIfBare = false } = {}) {
  if (!existsSync(join(root, 'shared'))) return;
  if (!installOnlyIfBare || isBare(root)) await install(root);
  if (!isBuilt(root)) {
    announce('Building Inquest…');
    const began = new Date();
    await npm(root, ['run', '--silent', '--global=false', '--prefix', '.', 'build']);
    writeFileSync(join(root, STAMP), '');
    // A file saved during the build may have missed it.
    utimesSync(join(root, STAMP), began, began);
  }
}

/** @param {string} root */
const isBare = (root) => !existsSync(join(root, 'node_modules', 'vite'));

/**
 * Installs a checkout's packages, unless they are those of the lock file already.
 * @param {string} root
 */
export async function install(root) {
  if (!isBare(root) && isInstalled(root)) return;
  announce('Installing Inquest’s packages…');
  await npm(root, [...INSTALL, '--no-audit', '--no-fund']);
}

/**
 * @param {string} root
 * @param {string[]} args
 */
export async function npm(root, args) {
  const script = process.env.npm_execpath;
  const options = { cwd: root, stdio: ONLY_STDERR };
  const code = await (script && basename(script) === 'npm-cli.js'
    ? run(process.execPath, [script, ...args], options)
    : run('npm', args, { ...options, shell: process.platform === 'win32' }));
  if (code !== 0) throw new LaunchFailure(`“npm ${args.join(' ')}” failed in ${root}.`);
}

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8')).packages ?? {};
  } catch {
    return {};
  }
}

/**
 * By content, since changing branch and back touches the lock file without changing it.
 * @param {string} root
 */
export function isInstalled(root) {
  const installed = lockedPackages(join(root, 'node_modules', '.package-lock.json'));
  return Object.entries(lockedPackages(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/** @param {string} root */
export function isBuilt(root) {
  const built = statSync(join(root, STAMP), { throwIfNoEntry: false });
  if (!built) return false;
  const settings = readdirSync(root).filter((name) => BUILD_SETTINGS.test(name));
  const waiting = [...SOURCE_FOLDERS, ...settings].map((name) => join(root, name));
  for (const path of waiting) {
    const stats = statSync(path, { throwIfNoEntry: false });
    // A folder's own time tells of a file that was deleted. The stamp's has whole milliseconds.
    if (stats && Math.floor(stats.mtimeMs) > Math.round(built.mtimeMs)) return false;
    if (stats?.isDirectory()) readdirSync(path).forEach((name) => waiting.push(join(path, name)));
  }
  return true;
}
