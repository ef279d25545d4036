import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { inquest } from '../../../importers/formats/inquest/inquest.ts';
import type { ByteSource } from '../../../importers/read/source.ts';
import { readStart, sampleOf } from '../../../importers/sources/mapping/read-start.ts';
import { analyseTask } from '../../../shared/analysis/analyse.ts';
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import type { mappingCommands } from '../../../shared/api/commands/mapping.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { sampleColumns } from '../../../shared/model/mapping/columns.ts';
import { guessMap, keysFound } from '../../../shared/model/mapping/guess.ts';
import { SHARED_NAMESPACE } from '../../../shared/model/task-ref.ts';
import { viewTask } from '../../../shared/task/view/task-view.ts';
import { sourceOf } from '../ingest/files/file-source.ts';
import { fileFailure, filesIn, grantedPaths, ownFilesOf } from '../ingest/files/files.ts';
import { savedOptions, withMapping } from '../ingest/files/saved-mappings.ts';
import type { Context, Handlers } from './context.ts';

type FileChoice = CheckedInputOf<'mapping.shape'>;

async function chosenSource({ files, name }: FileChoice, context: Context): Promise<ByteSource> {
  let path = grantedPaths(files, context.grants)[0]!;
  try {
    // Only what the folder lists is followed, so a name cannot lead out of it.
    const parts = name?.split('/').slice(1) ?? [];
    while (parts.length > 0 && (await stat(path)).isDirectory()) {
      const part = parts.shift()!;
      if (part.startsWith('.') || !(await readdir(path)).includes(part))
        throw new UserError('engine.file.notGranted');
      path = join(path, part);
    }
    const found = await stat(path);
    if (!found.isFile()) throw new UserError('engine.file.irregular', { path });
    if ((await ownFilesOf(context.store.path)).includes(await realpath(path)))
      throw new UserError('engine.file.isWorkspace', { path });
    // What is left of the name is a path in a zip. A zip that is named alone gives its first log.
    const whole = { path, name: basename(path), bytes: found.size };
    const wanted = [whole.name, ...parts].join('/');
    const inside = await filesIn(whole, context.signal);
    const file = parts.length > 0 ? inside.find((each) => each.name === wanted) : inside[0];
    if (!file) throw new UserError('engine.file.notGranted');
    return sourceOf(file, context.signal);
  } catch (error) {
    const { key, values } = fileFailure(error, path);
    throw new UserError(key, values);
  }
}

export const mappingHandlers: Handlers<keyof typeof mappingCommands> = {
  async 'mapping.shape'({ encoding, ...file }, context) {
    const source = await chosenSource(file, context);
    const sample = await sampleOf(source, encoding);
    const { format, records } = sample;
    const mappable = format === inquest.name;
    return {
      name: source.name,
      format,
      mappable,
      columns: mappable ? sampleColumns(records) : [],
      found: mappable ? keysFound(records) : {},
      guess: mappable ? guessMap(records) : {},
      saved: savedOptions(await context.store.annotations.mappings(), sample),
    };
  },

  async 'mapping.preview'({ options, ...file }, context) {
    const source = await chosenSource(file, context);
    const { tasks, rejections, reading, partial } = await readStart(source, options);
    const events = [...tasks.values()].flatMap((task) => task.events);
    const [first] = tasks;
    const settings = await context.store.annotations.settings();
    return {
      partial,
      tasks: tasks.size,
      events: events.length,
      eventsWithConfidence: events.filter(({ confidence }) => confidence !== undefined).length,
      rejected: rejections.length,
      firstRejection: rejections[0],
      warnings: reading.warnings,
      view:
        first &&
        viewTask(
          { namespace: SHARED_NAMESPACE, id: first[0] },
          analyseTask(first[1].events, settings, first[1].warnings),
        ),
    };
  },

  async 'mapping.save'({ options, ...file }, context) {
    const { store, signal } = context;
    const sample = await sampleOf(await chosenSource(file, context));
    await store.annotations.updateMappings((saved) => withMapping(saved, sample, options), signal);
    return null;
  },
};
