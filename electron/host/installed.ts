import { join } from 'node:path';

/** Every bundle and chunk lies directly in dist/. */
const dist = import.meta.dirname;

export const INSTALLED = {
  page: join(dist, 'renderer'),
  preload: join(dist, 'preload.cjs'),
  engineProcess: join(dist, 'engine-process.js'),
  writerScript: join(dist, 'writer-thread.js'),
  icon: join(dist, '..', 'assets', 'icon.png'),
  samples: join(dist, '..', 'assets', 'samples'),
};
