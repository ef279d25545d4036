import { expect, test } from 'vitest';
import {
  isDatabaseAddress,
  readDatabaseAddress,
  writeDatabaseAddress,
} from '../../../../shared/model/imports/database.ts';

test.each([
  ['http://host:8123/otel', 'http://host:8123/otel', undefined],
  [' HTTPS://Host:8443/otel/ \n', 'https://host:8443/otel', undefined],
  ['https://host/behind/proxy/otel', 'https://host/behind/proxy/otel', undefined],
  ['https://ada%40corp:p%40ss%2F@host/otel', 'https://ada%40corp@host/otel', 'p@ss/'],
  ['https://ada:p@ss@host/otel', 'https://ada@host/otel', 'p@ss'],
  ['http://[::1]:8123/?database=otel&user=ada&password=x', 'http://ada@[::1]:8123/otel', 'x'],
])('%j is shown as %s, with its password apart', (text, shown, password) => {
  const { address, key } = readDatabaseAddress(text);
  expect([writeDatabaseAddress(address), key?.secret]).toEqual([shown, password]);
  expect(readDatabaseAddress(shown).address).toEqual(address);
});

test.each([
  'clickhouse://ada:secret@host:9000/otel',
  'host:8123/otel',
  'https://ada:1234#secret@host/otel',
  'https://ada:1234/secret@host/otel',
  'https://ada:1234?secret@host/otel',
  'https://ada:100%secret@host/otel',
  'https://host/a`b',
])('%s is refused, and not quoted', (text) => {
  expect(() => readDatabaseAddress(text)).toThrow(/^database\.not-an-address \{\}$/);
});

test('a file’s path is no address', () => {
  expect(['C://logs/a.inquest', 'http.inquest', './http://a'].filter(isDatabaseAddress)).toEqual(
    [],
  );
});
