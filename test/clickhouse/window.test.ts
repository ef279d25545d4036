import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { canLaunch } from '../window/harness/index.ts';
import { launchOnTask } from '../window/task-driver.ts';
import { isInsertInto, startProxy } from './proxy.ts';
import { claims } from './spans.ts';
import { newTeam, ref } from './team.ts';
import { USERS } from './users.ts';

async function scannedTeam() {
  const team = await newTeam();
  await team.source.add(claims(24));
  await team.scan();
  return team;
}

async function logIn({ page }, user, password = USERS[user].password) {
  const dialog = page.getByRole('dialog', { name: 'Open from ClickHouse' });
  await dialog.getByLabel('User').fill(user);
  await dialog.getByLabel('Password').fill(password);
  await dialog.getByRole('button', { name: 'Open', exact: true }).click();
}

async function openFromMenu({ app }, address, user, password?) {
  await app.page.locator('.workspace-name').click();
  await app.page.getByRole('menuitem', { name: 'Open from ClickHouse…' }).click();
  await app.page.getByLabel('Address').fill(address);
  await logIn(app, user, password);
}

const notesOf = async ({ call }, id) => (await call('conclusions.get', { task: ref(id) })).notes;

describe.skipIf(!canLaunch())('a workspace in ClickHouse', () => {
  test('from logging in to a hotspot, a task and a note, which a colleague then changes', async () => {
    const team = await scannedTeam();
    const window = await launchOnTask();
    const { app, headline, inspected, inspector, opened, press } = window;
    const { page } = app;
    await openFromMenu(window, team.address, 'ada', 'wrong');
    await page.getByRole('alert').getByText('refused the password for the user “ada”').waitFor();
    await logIn(app, 'ada');
    await page.getByText('24 tasks').waitFor();
    expect(readFileSync(join(app.home, 'state.json'), 'utf8')).not.toContain('p@ss');
    expect(await page.getByRole('button', { name: /Import|^Live$/ }).count()).toBe(0);
    await page.locator('.workspace-name').click();
    await page.getByRole('menuitem').first().waitFor();
    expect(await page.getByRole('menuitem', { name: /Delete/ }).count()).toBe(0);
    await page.keyboard.press('Escape');

    await page.getByText('Hotspots', { exact: true }).click();
    await expect.poll(headline).toContain('“Decide”');
    await page
      .getByRole('table', { name: 'Where doubt is lost' })
      .getByRole('rowheader')
      .first()
      .getByRole('button')
      .click();
    await expect.poll(inspected).toBe('Decide');
    await page.getByText('18 of 24', { exact: true }).waitFor();
    await inspector().getByRole('button', { name: 'Add note' }).first().click();
    await page.keyboard.type('The guess was never checked');
    await page.keyboard.press('Escape');
    const [ben, id] = [await team.open('ben'), await opened()];
    await expect
      .poll(() => notesOf(ben, id))
      .toMatchObject([{ text: 'The guess was never checked' }]);
    await inspector()
      .getByText(/^ada · /)
      .waitFor();

    const [note] = await notesOf(ben, id);
    await ben.call('conclusions.edit', {
      task: ref(id),
      edit: { kind: 'note', note: { ...note, text: 'It was, by phone' } },
    });
    const field = inspector().getByRole('textbox', { name: 'Note' });
    await expect.poll(() => field.inputValue()).toBe('It was, by phone');
    await inspector().getByText('Replaces what ada wrote').waitFor();
    await press('Put it back');
    await expect.poll(() => field.inputValue()).toBe('The guess was never checked');
    await inspector().getByText('Replaces what ben wrote').waitFor();
  });

  test('text that is typed while the server is down arrives later, also after quitting', async () => {
    const team = await scannedTeam();
    const proxy = await startProxy(team.url);
    const window = await launchOnTask();
    const { app, inspector, opened } = window;
    await openFromMenu(window, `${proxy.url}/${team.into}`, 'ada');
    await app.page.getByText('24 tasks').waitFor();
    const [ben, id] = [await team.open('ben'), await opened()];
    const texts = async () => (await notesOf(ben, id)).map(({ text }) => text);
    await inspector().getByRole('button', { name: 'Add note' }).first().click();
    await app.page.keyboard.type('Before');
    await expect.poll(texts).toEqual(['Before']);

    // It goes down just as the window asks again for the note that it has saved.
    let isDown = false;
    proxy.fault = (request) => {
      if (isDown) return 'drop';
      isDown = isInsertInto('annotations')(request);
    };
    await app.page.keyboard.type(',');
    await app.page.getByText(/could not be reached.*Inquest keeps trying/).waitFor();
    await app.page.keyboard.type(' during');
    await app.page.getByText(/Your edit is kept on this computer/).waitFor();
    proxy.fault = () => undefined;
    await expect.poll(texts).toEqual(['Before, during']);
    await expect.poll(() => app.page.getByText(/could not be reached/).count()).toBe(0);

    // Only a new login is answered, which the restarted window has no password for.
    proxy.fault = ({ query }) => (query.includes('version()') ? undefined : 'hang');
    await inspector().getByRole('textbox', { name: 'Note' }).focus();
    await app.page.keyboard.type(' and after');
    await app.restart();
    await app.page.getByText('needs a password for the user “ada”').waitFor();
    proxy.fault = () => undefined;
    await logIn(app, 'ada');
    await expect.poll(texts).toEqual(['Before, during and after']);
  });

  test('a read-only user sees the team’s notes, and is offered no edit', async () => {
    const team = await scannedTeam();
    const ada = await team.open();
    const [{ task }] = (await ada.call('tasks.list')).rows;
    await ada.call('conclusions.edit', {
      task,
      edit: {
        kind: 'note',
        note: { id: 'n', eventId: null, text: 'Ask the surgeon', writtenAt: 0 },
      },
    });
    const window = await launchOnTask();
    const { page } = window.app;
    await openFromMenu(window, team.address, 'viewer');
    await page.getByRole('button', { name: 'Read-only' }).waitFor();
    await expect.poll(window.inspected).toBe('Decide');
    const edits = page.getByRole('button', {
      name: /^(Add (a )?note|Confirm|Dismiss|Mark|Delete|Label)/,
    });
    expect(await edits.count()).toBe(0);
    await page.getByRole('tab', { name: 'Notes' }).click();
    const field = page.getByRole('textbox', { name: 'Note' });
    expect([await field.inputValue(), await field.isEditable(), await edits.count()]).toEqual([
      'Ask the surgeon',
      false,
      0,
    ]);
  });
});
