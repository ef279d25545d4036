import { hash } from 'node:crypto';
import type { JsonObject } from '../../../shared/base/json.ts';
import { roleOf } from '../../../shared/model/events/keys.ts';
import { readEvent } from '../../../shared/model/events/read-event.ts';
import { applyHedges, applyOutput } from '../../common/confidence/apply-found-keys.ts';
import type { Format } from '../../common/format.ts';
import { EventSplitter } from './splitter.ts';

export function isPlainlyOurs(value: JsonObject): boolean {
  const names = Object.keys(value).map((key) => roleOf(key).name);
  return names.includes('task_id') && names.includes('event_id');
}

export const inquest: Format = {
  name: 'inquest',
  detect: (values) => values.some(isPlainlyOurs),
  open: (source) => new EventSplitter(source),
  assemble(records) {
    const copies = new Map<string, number>();
    const events = records.map(({ key, value, options }) => {
      const { event, literalOutput } = readEvent(value, options);
      if (!literalOutput) applyOutput(event, options, true);
      if (options.hedges) applyHedges(event);
      if (event.id === '') {
        const content = hash('sha256', JSON.stringify(value)).slice(0, 12);
        const count = (copies.get(content) ?? 0) + 1;
        copies.set(content, count);
        event.id = count === 1 ? content : `${content}-${count}`;
      }
      event.records = [key];
      return event;
    });
    return { events, warnings: [] };
  },
};
