import { existsSync } from 'node:fs';
import { app, type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { version } from '../../package.json';
import type { Action } from '../../shared/api/host/actions.ts';
import { THEMES } from '../../shared/api/host/host.ts';
import type { MessageKey } from '../../shared/i18n/catalogue.ts';
import { LANGUAGE_CHOICES } from '../../shared/i18n/language.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { isDatabaseAddress } from '../../shared/model/imports/database.ts';
import { readUserState } from '../host/home.ts';
import type { HostSession } from '../host/host-session.ts';
import { actionItem } from './action-item.ts';
import {
  nameCopy,
  nameNewWorkspace,
  pickLogs,
  PICKS_FILES_AND_FOLDERS,
  pickWorkspace,
} from './pickers.ts';

type WordedRole = {
  [Role in NonNullable<Item['role']>]: `menu.${Role}` extends MessageKey ? Role : never;
}[NonNullable<Item['role']>];

const LINE: Item = { type: 'separator' };
const IS_MAC = process.platform === 'darwin';

/** Called again whenever the workspace or a preference changes. */
export function showMenu(window: BrowserWindow, session: HostSession): void {
  const { words } = session;
  const { text } = words;
  app.setAboutPanelOptions({
    applicationName: 'Inquest',
    applicationVersion: version,
    copyright: text('host.about'),
  });
  const roles = (...names: WordedRole[]): Item[] =>
    names.map((role) => ({ role, label: text(`menu.${role}`) }));
  const actions = (...names: Action[]) =>
    names.map((name) =>
      actionItem(
        name,
        process.platform,
        (action) => session.emit({ type: 'action', action }),
        words,
      ),
    );
  const attempt = (work: () => Promise<void>) => () =>
    void work().catch((error) => session.report(error));
  const command = (key: MessageKey, work: () => Promise<void>): Item => ({
    id: key,
    label: text(key),
    click: attempt(work),
  });
  const open = async (path: string | undefined) => (path ? session.openOwn(path) : undefined);

  const recent = readUserState().recent_workspaces.map((path): Item => ({
    // A single ampersand would mark an access key.
    label: path.replaceAll('&', '&&'),
    click: attempt(async () => {
      if (!isDatabaseAddress(path) && !existsSync(path))
        throw new UserError('host.workspace-missing', { path });
      await session.openOrAskForLogin(path);
    }),
  }));
  const themes = THEMES.map((theme): Item => ({
    id: `menu.theme.${theme}`,
    label: text(`menu.theme.${theme}`),
    type: 'radio',
    checked: session.preferences.theme === theme,
    click: () => session.setPreferences({ theme }),
  }));

  const languages = LANGUAGE_CHOICES.map((language): Item => ({
    id: `language.${language}`,
    label: text(`language.${language}`),
    type: 'radio',
    checked: session.preferences.language === language,
    click: () => session.setPreferences({ language }),
  }));

  const application: Item = {
    role: 'appMenu',
    submenu: [
      ...roles('about'),
      LINE,
      ...actions('settings'),
      LINE,
      ...roles('services'),
      LINE,
      ...roles('hide', 'hideOthers', 'unhide'),
      LINE,
      ...roles('quit'),
    ],
  };
  const ifFile = (items: Item[]) => (isDatabaseAddress(session.target?.path ?? '') ? [] : items);
  const importing: Item[] = [
    ...actions('import'),
    ...(PICKS_FILES_AND_FOLDERS
      ? []
      : [
          command('menu.import-folder', async () =>
            session.offer(await pickLogs(window, words, 'openDirectory')),
          ),
        ]),
    ...actions('import-from-server', 'show-imports'),
  ];
  const file: Item[] = [
    ...ifFile(importing),
    ...actions('report'),
    LINE,
    command('menu.new-workspace', async () => open(await nameNewWorkspace(window, words))),
    command('menu.open-workspace', async () => open(await pickWorkspace(window, words))),
    command('database.open', async () => session.emit({ type: 'login' })),
    { label: text('menu.recent-workspaces'), enabled: recent.length > 0, submenu: recent },
    command('menu.sample-workspace', () => session.switchTo('sample')),
    ...ifFile([
      command('backup.menu', async () => {
        const path = session.target && (await nameCopy(window, words, session.target.path));
        if (path) await session.saveCopy(path);
      }),
    ]),
    LINE,
    ...(IS_MAC ? roles('close') : [...actions('settings'), LINE, ...roles('quit')]),
  ];
  const edit = [
    ...roles('undo', 'redo'),
    LINE,
    ...roles('cut', 'copy', 'paste', 'selectAll'),
    LINE,
    ...actions('find', 'find-task', 'palette'),
  ];
  const view = [
    ...actions('show-graph', 'show-steps', 'show-compare', 'show-explain'),
    LINE,
    ...actions('zoom-in', 'zoom-out', 'zoom-fit'),
    LINE,
    { label: text('menu.theme'), submenu: themes },
    { label: text('language.title'), submenu: languages },
    ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
  ];
  const go = [
    ...actions('back', 'forward'),
    LINE,
    ...actions('next-task', 'previous-task'),
    LINE,
    ...actions('next-finding', 'previous-finding'),
  ];
  const replay = [
    ...actions('play-pause', 'step-forward', 'step-back', 'replay-start', 'replay-end'),
    LINE,
    ...actions('faster', 'slower'),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(IS_MAC ? [application] : []),
      { label: text('menu.file'), submenu: file },
      { label: text('menu.edit'), submenu: edit },
      { label: text('menu.view'), submenu: view },
      { label: text('menu.go'), submenu: go },
      { label: text('menu.replay'), submenu: replay },
      ...(IS_MAC ? roles('windowMenu') : []),
      {
        role: 'help',
        label: text('menu.help'),
        submenu: [...actions('shortcuts'), ...(IS_MAC ? [] : roles('about'))],
      },
    ]),
  );
}
