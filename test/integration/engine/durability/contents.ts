import { hash } from 'node:crypto';

/** An invented table that only a saved mapping can read. */
export const mappedTable = (run) =>
  `Run,Node,After,Who,Certainty\n${run},guess,,scout,0.5\n${run},claim,guess,judge,0.9\n`;

/** What a user put into a workspace, as the commands give it back. Nothing here depends on the rules. */
export async function contentsOf(engine) {
  const tasks = [];
  for (const { task, events } of (await engine.call('tasks.list', { sort: 'id' })).rows) {
    const records = new Set();
    for (const { id: stepId } of (await engine.call('tasks.open', { task })).steps)
      for (const { file, line, text } of (await engine.call('tasks.step', { task, stepId }))
        ?.records ?? [])
        records.add(`${file}:${line} ${hash('sha256', text).slice(0, 12)}`);
    tasks.push({ task, events, records: [...records].sort(), ...(await workOn(engine, task)) });
  }

  const imports = [];
  for (const { id, name, namespace, importedAt, files } of await engine.call('imports.list', {}))
    imports.push({
      name,
      namespace,
      importedAt,
      files: files.map(({ name, format, options, records }) => ({
        name,
        format,
        options,
        records,
      })),
      rejections: await engine.call('imports.rejections', { importId: id }),
    });

  return {
    settings: await engine.call('settings.get', {}),
    imports,
    tasks,
    removed: await workOn(engine, { namespace: '', id: 'removed' }),
  };
}

async function workOn(engine, task) {
  const conclusions = await engine.call('conclusions.get', { task });
  const tried = await engine.call('gates.tried', { task });
  const derived = new Set(['step', 'finding', 'sentences']);
  return JSON.parse(
    JSON.stringify({ ...conclusions, tried }, (key, value) =>
      derived.has(key) ? undefined : value,
    ),
  );
}
