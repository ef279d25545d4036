export { assembleTask } from './sources/assemble-task.ts';
export { memorySource, readAll, type WholeSource } from './sources/read-all.ts';
export { splitSource } from './sources/split-source.ts';
