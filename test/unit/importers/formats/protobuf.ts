import protobuf from 'protobufjs/minimal.js';

export const sized = (number, ...parts) =>
  protobuf.Writer.create()
    .uint32((number << 3) | 2)
    .bytes(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .finish();

/** A request of one invented span, with further fields for the span. */
export const spanRequest = (id, ...fields) =>
  sized(
    1,
    sized(1),
    sized(2, sized(2, sized(1, Buffer.alloc(16, 1)), sized(2, Buffer.alloc(8, id)), ...fields)),
  );

/** As the collector writes it: behind its length. */
export const framed = (bytes) =>
  Buffer.concat([Buffer.from(new Uint32Array([bytes.length]).buffer).reverse(), bytes]);
