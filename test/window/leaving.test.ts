import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { twoSteps, writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

async function launchOn(ids, host?) {
  const lines = ids.flatMap((id) => twoSteps(id, 0.5, 0.9));
  const driver = await launchOnTask({ host, files: [writeLog('log.jsonl', lines)] });
  await expect.poll(driver.opened).toBe(ids[0]);
  return driver;
}

async function launchOnNewNote(host?) {
  const driver = await launchOn(['alpha'], host);
  const { app, press } = driver;
  const openNotes = () => app.page.getByRole('tab', { name: 'Notes' }).click();
  const note = () => app.page.getByRole('textbox', { name: 'Note', exact: true });
  await openNotes();
  await press('Add a note to the task');
  await note().waitFor();
  async function noteAfterRestart() {
    await app.restart();
    await openNotes();
    return note().inputValue();
  }
  return { ...driver, note, noteAfterRestart };
}

/** From now on no ordinary request gets through, as behind one that is slow. */
const stallRequests = (page) =>
  page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (address, options) =>
      String(address).startsWith('requests') ? new Promise(() => {}) : fetch(address, options);
  });

describe.skipIf(!canLaunch())('what the next launch gets back', () => {
  test('the widths of the panels, and each workspace’s last task', async () => {
    const { app, list, opened, key, press } = await launchOn(['alpha', 'beta']);
    const width = () => list().evaluate((element) => element.offsetWidth);
    await key('j');
    await expect.poll(opened).toBe('beta');
    const usual = await width();
    await app.page.getByRole('separator').first().press('ArrowRight');
    await expect.poll(() => app.remembered().panel_widths).toHaveProperty('sidebar');
    const chosen = await width();
    expect(chosen).toBeGreaterThan(usual);
    await app.page.getByRole('button', { name: /^Workspace/ }).click();
    await app.page.getByRole('menuitem', { name: /sample/i }).click();
    await expect.poll(opened).toBe('injury-claim');

    await app.restart();
    await expect.poll(opened).toBe('injury-claim');
    await expect.poll(width).toBe(chosen);
    await press('Open your own workspace');
    await expect.poll(opened).toBe('beta');
  });

  test('what an earlier version left in the page’s storage', async () => {
    const { app, opened, press } = await launchOnTask({ files: [] });
    await expect.poll(opened).toBe('injury-claim');
    const task = { namespace: '', id: 'old' };
    await app.page.evaluate((task) => {
      localStorage.setItem('width:sidebar', '333');
      localStorage.setItem('last-task ["My workspace",false]', JSON.stringify(task));
    }, task);
    await app.page.reload();
    await press('Open your own workspace');
    await expect
      .poll(app.remembered)
      .toMatchObject({ panel_widths: { sidebar: 333 }, last_tasks: [{ task }, {}] });
    expect(await app.page.evaluate(() => localStorage.length)).toBe(0);
    // The reload cuts a browser's stream of replies.
    expect(app.takeProblems().filter((problem) => !problem.includes('net::ERR_'))).toEqual([]);
  });

  test('never the name of a deleted task', async () => {
    const { app, press } = await launchOn(['private-name']);
    const kept = () => JSON.stringify(app.remembered());
    await expect.poll(kept).toContain('private-name');
    await app.page.getByRole('button', { name: /^Workspace/ }).click();
    await app.page.getByRole('menuitem', { name: 'Delete the open task…' }).click();
    await press('Delete for good');
    await app.page.getByRole('alertdialog').waitFor({ state: 'detached' });
    await app.restart();
    expect(kept()).not.toContain('private-name');
  });

  test('a note that another program’s lock kept waiting', async () => {
    const { app, noteAfterRestart } = await launchOnNewNote();
    const path = join(app.home, 'My workspace.inquest');
    const other = new Database(path);
    onTestFinished(() => void other.close());
    other.exec('BEGIN IMMEDIATE');
    await app.page.keyboard.type('Typed under a lock');
    setTimeout(() => other.close(), 1500);
    expect(await noteAfterRestart()).toBe('Typed under a lock');
  });
});

describe.skipIf(!canLaunch('browser'))('a tab that is closed at once', () => {
  test('saves the note and the outcome that were still waiting, and asks nothing', async () => {
    const { app, noteAfterRestart } = await launchOnNewNote('browser');
    const asked = [];
    app.page.on('dialog', (dialog) => asked.push(dialog.accept()));
    await stallRequests(app.page);
    await app.page.keyboard.type('Not one letter was posted');
    await app.page.getByRole('radio', { name: 'Ended well' }).click();
    expect(await noteAfterRestart()).toBe('Not one letter was posted');
    await app.page.getByRole('radio', { name: 'Ended well', checked: true }).waitFor();
    expect(asked).toEqual([]);
  });

  test('asks first when a note is too long to send afterwards, and saves it meanwhile', async () => {
    const { app, note, noteAfterRestart } = await launchOnNewNote('browser');
    // Under 64 K in characters, and over it in bytes.
    const text = '伤残'.repeat(15_000);
    const asked = [];
    app.page.on('dialog', (dialog) => {
      asked.push(dialog.type());
      setTimeout(() => dialog.accept(), 1000);
    });
    await stallRequests(app.page);
    await note().fill(text);
    expect(await noteAfterRestart()).toBe(text);
    expect(asked).toEqual(['beforeunload']);
  });
});
