import type { Change } from '../../../../shared/api/commands/client.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { State } from './database/database.ts';

/** They bound what one query reads. Tests make them small. */
export interface Limits {
  blockSteps: number;
  mostSearched: number;
  mostTasksRead: number;
  /** More stale tasks than this are left to a scan. */
  mostReanalysed: number;
}

/** What the parts of the store share. */
export interface Connection {
  /** One for all the calls of a snapshot, and else the present one. */
  state(): Promise<State>;
  limits: Limits;
  emit(change: Change): void;
  /** Has stale tasks analysed and roll-ups stored, in the background. */
  wake(): void;
}

export function reading<Input extends unknown[], Result>(
  { state }: Connection,
  read: (state: State, ...input: Input) => Promise<Result>,
): (...input: Input) => Promise<Result> {
  return async (...input) => read(await state(), ...input);
}

export function notOffered(): never {
  throw new UserError('database.not-offered');
}
