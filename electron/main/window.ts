import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { readUserState, updateUserState } from '../host/home.ts';
import { INSTALLED } from '../host/installed.ts';
import { windowBoundsFor, SMALLEST } from './window-bounds.ts';

export function createWindow(): BrowserWindow {
  const remembered = readUserState().window;
  const display = remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    ...windowBoundsFor(remembered, display.workArea),
    icon: INSTALLED.icon,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    // The page's own surface, so that nothing flashes while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a21' : '#ffffff',
    webPreferences: {
      preload: INSTALLED.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  if (remembered?.maximised) window.maximize();
  window.on('close', () =>
    updateUserState({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } }),
  );
  return window;
}
