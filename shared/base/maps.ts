export function ensure<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** The list kept under `key`, made on first use. */
export function listAt<Key, Item>(map: Map<Key, Item[]>, key: Key): Item[] {
  return ensure(map, key, () => []);
}
