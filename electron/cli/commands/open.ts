import { join } from 'node:path';
import { Command } from 'commander';
import { type Message, message, UserError } from '../../../shared/i18n/message.ts';
import { DOWNLOAD_SECONDS, obtainElectron } from '../../launcher/electron-binary.js';
import { run } from '../../launcher/run.js';
import { action, EXIT } from '../options/invocation.ts';
import { type CommonOptions, withCommonOptions } from '../options/options.ts';
import { printNotice } from '../terminal/status.ts';
import { askedLanguage, words } from '../terminal/text.ts';
import { type AppLaunch, prepareLaunch } from '../workspace/prepare-launch.ts';
import { firstMissing } from '../workspace/sources.ts';
import { serve } from './serve.ts';

/** Every bundle lies directly in dist/. */
const ROOT = join(import.meta.dirname, '..');

/** A failure this early means that no window opened: a missing library, or a dead display. */
const STARTING_MS = 5000;

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Gives the window's exit code, or why there can be no window. */
async function runWindow({ workspacePath, files, options }: AppLaunch): Promise<number | Message> {
  if (!hasDisplay()) return message('cli.window.no-display');
  const { path: electron, failure } = await obtainElectron(ROOT, () =>
    printNotice(words.text('cli.window.downloading', { seconds: DOWNLOAD_SECONDS })),
  );
  if (failure) printNotice(words.text(`cli.download.${failure.kind}`, { ...failure }));
  if (!electron) return message('cli.window.no-electron');

  const args = [
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    join(import.meta.dirname, 'main.js'),
    ...(workspacePath ? ['--db', workspacePath] : []),
    ...(Object.keys(options).length > 0 ? ['--options', JSON.stringify(options)] : []),
    ...(askedLanguage ? [`--lang=${askedLanguage}`] : []),
    ...files,
  ];
  const began = performance.now();
  // The terminals of editors built on Electron may set this, and then no window opens.
  const code = await run(electron, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const neverOpened = code !== 0 && performance.now() - began < STARTING_MS;
  return neverOpened ? message('cli.window.failed', { code }) : code;
}

export const openCommand = withCommonOptions(
  new Command('inquest')
    .description(words.text('cli.help.inquest'))
    .argument('[file...]', words.text('cli.help.files')),
).action(
  action<CommonOptions>(async (invocation) => {
    const [first] = invocation.files;
    if (first !== undefined && firstMissing(invocation.files) === first && /^[a-z]+$/.test(first)) {
      throw new UserError('cli.no-file-or-command', { file: first });
    }
    const start = await prepareLaunch(invocation);
    if (!start) return EXIT.bad;
    const ending = await runWindow(start);
    if (invocation.signal.aborted) return EXIT.done;
    if (typeof ending === 'number') return ending;
    printNotice(words.say(ending));
    return serve(invocation, start);
  }),
);
