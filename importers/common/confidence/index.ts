export { applyFoundKeys, type Findable, type Score } from './apply-found-keys.ts';
