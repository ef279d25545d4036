import { entryObject } from '../../../read/zip/entry-object.ts';
import type { ArchiveReader } from '../../../common/format.ts';

/** The first is written only when the eval ends. */
const HEADERS = ['header.json', '_journal/start.json'];
const SAMPLE = /^samples\/.+_epoch_\d+\.json$/;

/** An `.eval` file: its header, then each sample. The other entries sum these up. */
export const evalArchive: ArchiveReader = {
  claims: (paths) =>
    paths.includes('_journal/start.json') ||
    (paths.includes('header.json') && paths.some((path) => SAMPLE.test(path))),
  async *read({ entries }) {
    const header = HEADERS.filter((path) => entries.has(path)).slice(0, 1);
    const samples = [...entries.keys()].filter((path) => SAMPLE.test(path));
    for (const [index, path] of header.concat(samples).entries())
      yield [await entryObject(entries.get(path)!, index)];
  },
};
