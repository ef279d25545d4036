/**
 * What the native menu and the keyboard can ask of the page, with Electron-style accelerators.
 * The page handles every key itself, so that they work in a browser too; the menu only shows them.
 * Each has its wording under `action.<name>`.
 */
export const ACTIONS = {
  import: 'CmdOrCtrl+O',
  'import-from-server': 'CmdOrCtrl+Shift+O',
  'show-imports': 'CmdOrCtrl+Shift+I',
  settings: 'CmdOrCtrl+,',
  shortcuts: '?',
  palette: 'CmdOrCtrl+K',
  'find-task': '/',
  find: 'CmdOrCtrl+F',
  undo: 'CmdOrCtrl+Z',
  redo: 'CmdOrCtrl+Shift+Z',
  back: 'Alt+Left',
  forward: 'Alt+Right',
  'next-task': 'J',
  'previous-task': 'K',
  'show-graph': 'G',
  'show-steps': 'T',
  'show-compare': 'C',
  'show-explain': 'E',
  report: 'R',
  'next-divergence': 'D',
  'previous-divergence': 'Shift+D',
  'trace-value': 'W',
  'zoom-in': '=',
  'zoom-out': '-',
  'zoom-fit': '0',
  'play-pause': 'Space',
  'step-forward': 'Right',
  'step-back': 'Left',
  'replay-start': 'Home',
  'replay-end': 'End',
  'next-finding': 'N',
  'previous-finding': 'Shift+N',
  faster: ']',
  slower: '[',
} as const;

export type Action = keyof typeof ACTIONS;
