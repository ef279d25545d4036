import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fleetLines, STEPS_A_TASK, writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';

const MOST_FILES = 10_000;

export const sections = {
  async folder({ events, folder, report }) {
    const [logs, path] = [join(folder, 'logs'), join(folder, 'folder.inquest')];
    const files = Math.min(MOST_FILES, Math.ceil(events / 100));
    const lines = fleetLines((files + 1) * STEPS_A_TASK);
    const addLog = (name) =>
      writeLines(
        join(logs, `run-${name}.jsonl`),
        Array.from({ length: STEPS_A_TASK }, () => lines.next().value),
      );
    async function timeImport(work, tasks, atMost) {
      const { result, seconds, processorSeconds } = await inOwnProcess('importFile', logs, path);
      if (result.events !== tasks * STEPS_A_TASK) throw new Error('The report lacks events');
      const note = `${processorSeconds.toFixed(1)} s of processor time`;
      report({ work, value: seconds, unit: 's', atMost, note });
    }

    mkdirSync(logs);
    for (let n = 0; n < files; n++) addLog(n);
    await timeImport(`A folder of ${files.toLocaleString('en')} files, a task in each`, files);
    addLog('new');
    await timeImport('The same folder again, with one new file', files + 1, 3);
    rmSync(logs, { recursive: true });
    rmSync(path);
  },
};
