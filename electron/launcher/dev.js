// `npm run dev`. Arguments go to the app, as those of `npm start` do.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, ROOT } from './checkout.js';
import { launch } from './launch.js';

launch(async () => {
  await install(ROOT);
  await import(pathToFileURL(join(ROOT, 'electron', 'dev', 'main.ts')).href);
});
