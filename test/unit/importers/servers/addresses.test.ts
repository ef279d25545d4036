import { expect, test } from 'vitest';
import { readAddress } from '../../../../importers/servers/registry.ts';

const HEX = '0af7651916cd43dd8448eb211c80319c';
const AT = 'https://traces.example';
const read = (text, environment = {}, kind?) => readAddress(text, kind, environment).address;

test.each([
  [`${AT}/project/p1/traces/${HEX}?timestamp=1&observation=o`, 'langfuse', AT, 'p1', HEX],
  [`${AT}/lf/project/p1/traces?peek=run%207`, 'langfuse', `${AT}/lf`, 'p1', 'run 7'],
  [`${AT}/project/p1/observations?peek=o1&traceId=t1`, 'langfuse', AT, 'p1', 't1'],
  [`${AT}/project/p1/sessions?peek=s1`, 'langfuse', AT, 'p1', undefined],
  [`https://langfuse.example/trace/${HEX}`, 'langfuse', 'https://langfuse.example', undefined, HEX],
  [
    'us.cloud.langfuse.com/api/public/otel/v1/traces',
    'langfuse',
    'https://us.cloud.langfuse.com',
    undefined,
    undefined,
  ],
  [
    `${AT}/s/team/projects/UHJvamVjdDox/spans/${HEX}?selectedSpanNodeId=x`,
    'phoenix',
    `${AT}/s/team`,
    'UHJvamVjdDox',
    HEX,
  ],
  [`${AT}/projects/UHJvamVjdDoxMg%3D%3D/traces`, 'phoenix', AT, 'UHJvamVjdDoxMg==', undefined],
  [`${AT}/redirects/traces/${HEX}`, 'phoenix', AT, undefined, HEX],
  ['localhost:6006/v1/traces', 'phoenix', 'http://localhost:6006', undefined, undefined],
  [
    `${AT}/ml/#/experiments/12/traces?selectedEvaluationId=tr-${HEX}`,
    'mlflow',
    `${AT}/ml`,
    '12',
    `tr-${HEX}`,
  ],
  [`${AT}/#/experiments/12`, 'mlflow', AT, '12', undefined],
  [
    `${AT}/jaeger/trace/8448EB211C80319C?uiFind=x`,
    'jaeger',
    `${AT}/jaeger`,
    undefined,
    '00000000000000008448eb211c80319c',
  ],
  [`${AT}/search?service=claims%20desk&limit=20`, 'jaeger', AT, 'claims desk', undefined],
  [`${AT}/`, undefined, AT, undefined, undefined],
  ['Langfuse', 'langfuse', 'https://cloud.langfuse.com', undefined, undefined],
])('%s', (text, kind, url, project, traceId) => {
  expect(read(text)).toEqual({ kind, url, project, traceId });
});

test('the environment, or the user, tells what an address does not', () => {
  const environment = { LANGFUSE_HOST: `${AT}/`, PHOENIX_HOST: '0.0.0.0' };
  expect(read('langfuse', environment).url).toBe(AT);
  expect(read('phoenix', environment).url).toBe('http://localhost:6006');
  expect(read(`${AT}/trace/${HEX}`, environment).kind).toBe('langfuse');
  expect(read(`${AT}/trace/${HEX}`, environment, 'jaeger').kind).toBe('jaeger');
});

test('a variable without a scheme is read, and one that is no address never gives way to the default', () => {
  expect(read('langfuse', { LANGFUSE_HOST: 'traces.example' }).url).toBe(AT);
  expect(read('phoenix', { PHOENIX_COLLECTOR_ENDPOINT: `${AT}:4317` }).url).toBe(`${AT}:6006`);
  expect(() => read('mlflow', { MLFLOW_TRACKING_URI: 'sqlite:///runs.db' })).toThrow(
    'pull.bad-variable',
  );
});

test('a password in an address becomes the key, and stays out of the rest', () => {
  expect(readAddress('https://ann:p%40ss@traces.example/#/experiments/1', undefined, {})).toEqual({
    address: { kind: 'mlflow', url: AT, project: '1' },
    key: { user: 'ann', secret: 'p@ss' },
  });
});

test.each([
  'langfuze',
  'sk-lf-0123',
  'file:///etc/hosts',
  'ftp://ann:secret@host',
  'two words.x',
  `${AT}/project/%E0`,
])('%s is no address, and is not repeated', (text) =>
  expect(() => read(text)).toThrow('pull.not-an-address {}'),
);
