import { describe, expect, test } from 'vitest';
import { canLaunch } from './harness/index.ts';
import { launchOnTask } from './task-driver.ts';

const LOGS = ['injury-claim', 'injury-claim-twin', 'misrouted-ticket', 'refund-zh'].map(
  (name) => `assets/samples/${name}.jsonl`,
);

describe.skipIf(!canLaunch())('a post-mortem', () => {
  test('goes from a complaint to the cause, a tested fix and a note that lasts', async () => {
    const { app, imported, listed, list, opened, inspector, inspected, position, press, key } =
      await launchOnTask({ files: LOGS });
    const tab = (name) => app.page.getByRole('tab', { name }).click();
    const mode = (name) => app.page.getByRole('radio', { name }).click();
    const lanes = () =>
      app.page.getByRole('list', { name: 'Field history' }).getByRole('button').allTextContents();
    await imported();

    await app.page.getByRole('searchbox').first().fill('伤残');
    await expect.poll(listed).toEqual(['退款-0412']);
    await app.page.getByRole('searchbox').first().fill('scaffolding');
    await expect.poll(listed).toEqual(['injury-claim']);
    await list().getByRole('option').click();
    await expect.poll(inspected).toBe('Claim received');

    await app.page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
    await press('Play');
    await expect.poll(position).toContain('Step 4 of 12');
    await inspector().getByText('was injury').waitFor();
    expect(await lanes()).toEqual(['injury', 'ordinary', 'true', '86000']);
    await press('Next finding');
    await inspector().getByText('dropped here').waitFor();
    expect(await lanes()).toContain('dropped');
    await press('Show the whole task');

    await mode('Compare');
    await app.page.getByRole('heading', { name: 'injury-claim-twin' }).waitFor();
    await app.page.getByText('The runs first diverge at “Read hospital record”').waitFor();
    await mode('Graph');

    await tab('Fix');
    await press('Stop when claim_type changes or is dropped.');
    await app.page
      .getByText('stops the task at Identify claim type, where claim_type changed')
      .waitFor();

    await tab('Notes');
    await press('Add a note to the task');
    await app.page.keyboard.type('Page 2 was never read.');
    await key('Escape');

    await app.restart();
    await expect.poll(opened).toBe('injury-claim');
    await tab('Notes');
    await expect
      .poll(() => app.page.getByRole('textbox', { name: 'Note', exact: true }).inputValue())
      .toBe('Page 2 was never read.');
  });

  test('labelling a step from the inspector changes the findings', async () => {
    const { app, inspector, inspected, press } = await launchOnTask();
    await app.page
      .getByTestId('headline')
      .getByRole('link', { name: 'Identify claim type' })
      .click();
    await expect.poll(inspected).toBe('Identify claim type');
    await press('Label this step…');
    await app.page.getByRole('combobox', { name: 'Risk tier' }).selectOption('orange');
    await press('Save');
    await app.page
      .getByTestId('headline')
      .getByRole('link', { name: 'Send denial letter' })
      .click();
    await inspector().getByRole('heading', { name: 'A gate was skipped' }).waitFor();
  });
});
