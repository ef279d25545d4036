import { expect } from 'vitest';
import { requestOf } from '../../../../shared/task/view/summary.ts';
import { lines, read } from '../reading.ts';
import { checkFormat } from './check-format.ts';

export const checkLog = (format, records) => checkFormat(format, Buffer.from(lines(...records)));

export const requestIn = ({ tasks }) => requestOf([...tasks.values()][0].steps);

export async function expectIdsToHold(records) {
  const whole = await read(lines(...records));
  for (let count = 2; count < records.length; count++) {
    const { ids } = await read(lines(...records.slice(0, count)));
    expect(ids).toEqual(whole.ids.slice(0, ids.length));
  }
}
