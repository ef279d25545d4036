import { request } from 'node:http';

export const traceId = (n: number) => n.toString(16).padStart(32, '0');
export const spanId = (n: number) => n.toString(16).padStart(16, '0');

/** An invented span in OTLP's JSON. It starts at the second of its number, unless told otherwise. */
export function span(id, { trace = 1, parent = 0, from = id, to = from + 0.5, ...keys } = {}) {
  const nanos = (seconds) => `${1_740_000_000_000 + seconds * 1000}000000`;
  return {
    traceId: traceId(trace),
    spanId: spanId(id),
    parentSpanId: parent ? spanId(parent) : undefined,
    name: `Step ${id}`,
    startTimeUnixNano: nanos(from),
    endTimeUnixNano: nanos(to),
    attributes: Object.entries(keys).map(([key, value]) => ({
      key: `inquest.${key}`,
      value: typeof value === 'number' ? { doubleValue: value } : { stringValue: value },
    })),
  };
}

export const requestOf = (spans) =>
  JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

export const send = (address, spans) =>
  fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: requestOf(spans),
  });

/** Under another `Host`, which fetch would not send. Gives the status. */
export const sendAs = (host, address, spans) =>
  new Promise((resolve, reject) => {
    const headers = { host, 'content-type': 'application/json' };
    request(address, { method: 'POST', headers }, (reply) => resolve(reply.resume().statusCode))
      .on('error', reject)
      .end(requestOf(spans));
  });
