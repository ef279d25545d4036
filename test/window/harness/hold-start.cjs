// Loaded into Electron before the app, which then opens no window until the harness lets it.
// Playwright can hang if it attaches to a window in the middle of its first navigation.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron preloads only CommonJS.
const { app } = require('electron');

process.argv.splice(process.argv.indexOf(__filename) - 1, 2);
const released = new Promise((release) => (globalThis.releaseStart = release));
const ready = Promise.all([app.whenReady(), released]);
app.whenReady = () => ready;
