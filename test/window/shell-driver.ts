import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { launchApp, type LaunchOptions } from './harness/index.ts';

/** An invented task of two steps, whose confidence goes from one figure to the other. */
export function twoSteps(id: string, from?: number, to?: number) {
  return [
    { task_id: id, event_id: 'guess', agent: `${id} reader`, confidence: from },
    { task_id: id, event_id: 'retell', parent_id: 'guess', confidence: to },
  ].map((event) => JSON.stringify(event));
}

export function writeLog(name: string, lines: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'inquest-log-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
  return join(folder, name);
}

/** A row shows its id under its request, or as its title where it has no request. */
function idsOf(options) {
  return options.evaluateAll((rows) =>
    rows.flatMap(
      (row) => (row.querySelector('.task-id') ?? row.querySelector('strong'))?.textContent ?? [],
    ),
  );
}

export async function launchForTest(options?: LaunchOptions) {
  const app = await launchApp(options);
  onTestFinished(() => app.close());
  const list = () => app.page.getByRole('listbox', { name: 'Tasks' });
  /** The list fills first. The import then opens its worst task, wherever the test has gone. */
  async function importEnded() {
    await list().getByRole('option').first().waitFor({ timeout: 60_000 });
    await app.page.locator('.import-progress').waitFor({ state: 'detached' });
  }
  return {
    app,
    list,
    listed: () => idsOf(list().getByRole('option')),
    opened: async () => {
      await importEnded();
      const option = list().getByRole('option', { selected: true });
      await option.getByRole('strong').waitFor();
      return (await idsOf(option))[0];
    },
    importEnded,
    press: (name: string | RegExp) => app.page.getByRole('button', { name, exact: true }).click(),
  };
}
