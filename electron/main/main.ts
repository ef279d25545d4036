import { join } from 'node:path';
import { app, dialog } from 'electron';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import { wordsFor } from '../../shared/i18n/words.ts';
import { homeFolder, readUserState } from '../host/home.ts';
import { secureBeforeReady, serveOnlyThePage } from './security.ts';
import { openDesktop } from './desktop.ts';
import type { Invocation } from './launch-arguments.ts';
import { systemLanguage } from './system-language.ts';

function giveUp(error: unknown): void {
  const { language } = readUserState();
  const words = wordsFor(language === 'system' ? systemLanguage() : language);
  const reason = words.say(reasonOf(error));
  console.error(reason);
  dialog.showErrorBox(words.text('host.cannot-start'), reason);
  app.exit(2);
}

function run(first: Invocation): void {
  secureBeforeReady();
  const desktop = app.whenReady().then(() => {
    serveOnlyThePage();
    return openDesktop(first, giveUp);
  });
  desktop.catch(giveUp);

  const handOver = (later: Invocation) =>
    void desktop.then((launch) => launch(later)).catch(giveUp);
  // Chromium reorders a second launch's arguments, so that launch sends its own copy.
  app.on('second-instance', (_event, _argv, _cwd, later) => handOver(later as Invocation));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    handOver({ ...first, args: ['--', path], namesApp: false });
  });
  app.on('window-all-closed', () => app.quit());
}

// The lock lives here too, so there is one window for each home folder.
app.setPath('userData', join(homeFolder(), 'window'));
const invocation: Invocation = {
  args: process.argv.slice(1),
  cwd: process.cwd(),
  namesApp: Boolean(process.defaultApp),
};
if (app.requestSingleInstanceLock(invocation)) run(invocation);
else app.quit();
