import { describe, expect, test } from 'vitest';
import { conversationLine } from '../bench/generate.ts';
import { agent, call, chatLine, user } from '../unit/shared/task/transcript/chats.ts';
import { canLaunch } from './harness/index.ts';
import { writeLog } from './shell-driver.ts';
import { launchOnTask } from './task-driver.ts';

async function openConversation(file) {
  const driver = await launchOnTask({ files: [file] });
  const { page } = driver.app;
  await driver.graphDrawn();
  const transcript = page.getByRole('region', { name: 'Transcript' });
  const current = transcript.locator('article[aria-current]');
  return {
    ...driver,
    page,
    transcript,
    current,
    selected: () => current.getAttribute('aria-label'),
  };
}

describe.skipIf(!canLaunch())('a conversation', () => {
  test('opens on its data flow beside the transcript, which share selection and replay', async () => {
    const { page, transcript, current, selected, press, key, position, row, headline } =
      await openConversation('assets/samples/wrong-lamp.jsonl');
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toMatch(/^The desk lamp/);
    await expect.poll(headline).toContain('ORD-20417 where ORD-31882 was expected');
    expect(await page.getByRole('radio', { name: 'Data flow' }).isChecked()).toBe(true);
    await page.getByText('5 of 13 steps.').waitFor();
    expect(
      await page
        .getByRole('main')
        .getByText(/no confidence/i)
        .count(),
    ).toBe(1);
    expect(await page.getByRole('list', { name: 'Legend' }).count()).toBe(0);

    expect(await selected()).toBe('9 refund_order');
    await current.getByRole('link', { name: '6 list_orders' }).first().click();
    expect(await selected()).toBe('6 list_orders');
    expect(await current.getByRole('row', { name: /ORD-20417/ }).textContent()).toContain('64.5');

    await transcript.focus();
    await key('ArrowRight');
    expect(await position()).toMatch(/^Step 7 of 13/);
    expect(await selected()).toBe('7 Assistant reply');
    expect(await transcript.getByText('REF-70031').count()).toBe(0);
    await key('End');

    await press('Add a note to this step');
    await page.keyboard.type('The wrong lamp.');
    expect(await current.getByRole('textbox', { name: 'Note' }).inputValue()).toBe(
      'The wrong lamp.',
    );

    await press('Show all');
    await page.getByText('13 of 13 steps.').waitFor();
    await page.getByRole('radio', { name: 'Steps' }).click();
    expect(await page.getByRole('grid').getByRole('columnheader').allTextContents()).toEqual([
      'No.',
      'Step',
      'Rests on',
    ]);
    expect(await row(/refund_order/).textContent()).toMatch(/9refund_order/);
  });

  test('shows Markdown, and nothing in it acts or loads', async () => {
    const text = [
      '# Title',
      '**Bold** <b data-planted>tag</b> ![logo](https://example.org/a.png) [bank.example](https://notbank.example)',
      '<script>window.ran = true</script>',
      '| a |\n|---|\n| 1 |',
    ].join('\n\n');
    const { current } = await openConversation(
      writeLog('chat.jsonl', [chatLine([user('Tell me.'), agent(text)])]),
    );
    await current.getByRole('cell', { name: '1' }).waitFor();
    expect(await current.locator('.markdown strong').textContent()).toBe('Bold');
    expect(await current.locator('a, img, script, h1, [data-planted]').count()).toBe(0);
    const shown = await current.textContent();
    for (const part of [
      '<b data-planted>tag</b>',
      '<script>',
      'https://example.org/a.png',
      'https://notbank.example',
    ])
      expect(shown).toContain(part);
  });

  test('offers to label a tool of unknown effect, which then counts as an action', async () => {
    const log = writeLog('chat.jsonl', [
      chatLine([user('Tidy up.'), call('shell', { command: 'rm notes' })]),
    ]);
    const { page, press, headline } = await openConversation(log);
    expect(await headline()).toContain('Cannot tell whether shell changed anything.');
    await page.getByRole('tab', { name: 'Step' }).click();
    await press('Label it…');
    await page.getByRole('combobox', { name: 'Effect' }).selectOption('write');
    await press('Save');
    await expect.poll(headline).toContain('One action: shell, with rm notes.');
  });

  test('of thousands of turns draws only those in view, and reaches each', async () => {
    const { transcript, selected, key } = await openConversation(
      writeLog('long.jsonl', [conversationLine(3000)]),
    );
    await expect.poll(selected).toBe('2995 refund_order');
    await transcript.focus();
    await key('Home');
    await transcript
      .getByRole('article', { name: '1 User message', exact: true })
      .locator('.markdown')
      .waitFor();
    expect(await transcript.getByRole('article').count()).toBeLessThan(40);
  });
});
