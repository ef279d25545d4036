import { isJsonObject, type JsonObject } from '../../../shared/base/json.ts';
import { readText } from '../../../shared/model/events/values.ts';
import type { Format, ParsedRecord } from '../../common/format.ts';
import {
  flatAttributes,
  objectOr,
  objectsIn,
  readSpanId,
  statusInTags,
  timesInMicroseconds,
} from '../../common/span-values.ts';
import type { Span, SpanEvent } from '../../common/span.ts';
import { sharePrompts } from '../../common/spans/resent-prompts.ts';
import { storeSpan, taskOfSpans } from '../../common/spans/span-format.ts';
import { parseJson } from '../../read/json/parse.ts';

const HEX_ID = /^[\da-f]{16,32}$/i;
/** Exporters write an event as `"name":{…}`, `name: {…}`, `name|{…}|0` or `{"name": {…}}`. */
const EVENT = /^(\{)?"?([\w.]+)"?[:|] ?(?=\{)/;

function isSpan({ traceId, id, localEndpoint, tags, timestamp }: JsonObject): boolean {
  const hasIds = [traceId, id].every((one) => typeof one === 'string' && HEX_ID.test(one));
  return (
    hasIds && (isJsonObject(localEndpoint) || (isJsonObject(tags) && typeof timestamp === 'number'))
  );
}

function readAnnotation({ value }: JsonObject): SpanEvent {
  const text = readText(value) ?? '';
  const [opening = '', wrapped, name = text] = EVENT.exec(text) ?? [];
  const written = text.slice(opening.length, text.lastIndexOf('}') + (wrapped ? 0 : 1));
  return { name, attributes: flatAttributes(opening ? parseJson(written) : undefined) };
}

/** A span may be reported in parts, and a server may share the id of its client's span. */
function readSpan(id: string, records: ParsedRecord[]): Span {
  const parts = records
    .map(({ value }) => value)
    .sort((a, b) => Number(a.shared === true) - Number(b.shared === true));
  const first = (key: string) => parts.find((part) => part[key])?.[key];
  const attributes = new Map(parts.flatMap(({ tags }) => [...flatAttributes(tags)]));
  return {
    id,
    name: readText(first('name')) ?? '',
    containerId: readSpanId(first('parentId')),
    ...timesInMicroseconds(first('timestamp'), first('duration')),
    ...statusInTags(attributes),
    attributes,
    events: parts.flatMap(({ annotations }) => objectsIn(annotations)).map(readAnnotation),
    service: readText(objectOr(first('localEndpoint')).serviceName),
    records: records.map(({ key }) => key),
  };
}

export const zipkin: Format = {
  name: 'zipkin',
  detect: (values) => values.some(isSpan),
  open: () => ({
    split(source, output) {
      const { traceId, id } = source.value;
      const ids = { traceId: readSpanId(traceId), spanId: readSpanId(id) };
      storeSpan(output, source, ids, source.value);
    },
  }),
  condense: ({ tags }, resent) => sharePrompts(tags, resent),
  assemble(records) {
    const byId = Map.groupBy(records, ({ value }) => readSpanId(value.id) ?? '');
    return taskOfSpans(
      [...byId].map(([id, parts]) => readSpan(id, parts)),
      records,
    );
  },
};
