import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { actionItem } from '../../../electron/main/action-item.ts';
import { parseLaunch } from '../../../electron/main/launch-arguments.ts';
import { windowBoundsFor } from '../../../electron/main/window-bounds.ts';
import { defaultWorkspacePath, readUserState } from '../../../electron/host/home.ts';
import { ACTIONS } from '../../../shared/api/host/actions.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import { scratchFolders } from './scratch.ts';

const newFolder = scratchFolders();
afterEach(() => vi.unstubAllEnvs());

describe('launch arguments', () => {
  const parse = (...args) => parseLaunch({ args, cwd: '/logs', namesApp: true });

  it('are told from Chromium’s switches and the app’s own path', () => {
    expect(
      parse(
        '--no-sandbox',
        'app',
        '--db',
        'w.db',
        'a',
        '--options',
        '{"scale":"percent"}',
        '--',
        '--b',
      ),
    ).toEqual({
      workspacePath: resolve('/logs/w.db'),
      files: [resolve('/logs/a'), resolve('/logs/--b')],
      options: { scale: 'percent' },
    });
  });

  it('open a workspace file instead of importing it', () => {
    expect(parse('app', 'w.inquest')).toEqual({
      workspacePath: resolve('/logs/w.inquest'),
      files: [],
    });
  });

  it.each(['{', '{"scale":"stars"}'])('refuse the options %s', (options) => {
    expect(() => parse('app', '--options', options)).toThrow('host.bad-options');
  });
});

describe('the window’s position', () => {
  const area = { x: 0, y: 30, width: 1280, height: 690 };

  it('is kept when it fits, and else brought on screen', () => {
    const fitting = { x: 20, y: 40, width: 1000, height: 620 };
    expect(windowBoundsFor(fitting, area)).toEqual(fitting);
    expect(windowBoundsFor(undefined, area)).toEqual(area);
    expect(windowBoundsFor({ x: 3000, y: -900, width: 10, height: 10 }, area)).toEqual({
      x: 320,
      y: 30,
      width: 960,
      height: 600,
    });
  });
});

describe('menu keys', () => {
  it.each(Object.keys(ACTIONS))('leave typing alone for %s', (action) => {
    const run = vi.fn();
    expect(actionItem(action, 'linux', run, wordsFor('en')).registerAccelerator).toBe(false);
    const onMac = actionItem(action, 'darwin', run, wordsFor('en'));
    expect(onMac.accelerator ?? 'CmdOrCtrl').toMatch(/^CmdOrCtrl/);
    onMac.click(null, null, { triggeredByAccelerator: true });
    onMac.click(null, null, {});
    expect(run.mock.calls).toEqual([[action]]);
  });
});

describe('the home folder', () => {
  it('keeps what it can of damaged state, and ignores a workspace that has gone', () => {
    const home = newFolder();
    vi.stubEnv('INQUEST_HOME', home);
    const state = { theme: 'dark', window: 3, recent_workspaces: [join(home, 'gone.inquest')] };
    writeFileSync(join(home, 'state.json'), JSON.stringify(state));
    expect(readUserState()).toMatchObject({
      theme: 'dark',
      window: undefined,
      last_open: 'sample',
    });
    expect(defaultWorkspacePath()).toBe(join(home, 'My workspace.inquest'));
    writeFileSync(join(home, 'state.json'), '{');
    expect(readUserState().theme).toBe('system');
  });
});
