import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { searchLoop, supportRuns } from './agent-runs.ts';
import { millisecondsOf } from './built-engine.ts';
import { writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';
import { isOnPath, startInquest, startJaeger, startMlflow } from './span-servers.ts';
import * as shapes from './trace-shapes.ts';

const FULL_SIZE = 1_000_000;
const MOST_MEGABYTES = 500;
const SPANS_A_REQUEST = 200;
const SENDERS = 4;
const ROUNDS = 3;
const STORING_MS = 120_000;

const JSON_TYPE = 'application/json';
const PROTOBUF_TYPE = 'application/x-protobuf';

export const RECEIVERS = [
  { name: 'Inquest, OTLP JSON', start: startInquest, write: shapes.otlpJson, type: JSON_TYPE },
  {
    name: 'Inquest, OTLP protobuf',
    start: startInquest,
    write: shapes.otlpProtobuf,
    type: PROTOBUF_TYPE,
  },
  {
    name: 'Jaeger on disk, Zipkin JSON',
    program: 'jaeger-all-in-one',
    start: startJaeger,
    write: shapes.zipkinJson,
    type: JSON_TYPE,
  },
  {
    name: 'MLflow on SQLite, OTLP protobuf',
    program: 'mlflow',
    start: startMlflow,
    write: shapes.otlpProtobuf,
    type: PROTOBUF_TYPE,
    rounds: 1,
    senders: 1,
  },
];

async function sendAll({ url, headers }, type, bodies) {
  for (let body; (body = bodies.shift());) {
    const request = { method: 'POST', headers: { ...headers, 'content-type': type }, body };
    const reply = await fetch(url, request);
    const text = await reply.text();
    if (!reply.ok) throw new Error(text);
  }
}

/** Into a server that has just started, from the first request until every span can be queried. */
export async function spansASecond({ start, write, type, senders = SENDERS }, spans, folder) {
  const bodies = [];
  for (let from = 0; from < spans.length; from += SPANS_A_REQUEST)
    bodies.push(Buffer.from(write(spans.slice(from, from + SPANS_A_REQUEST))));
  const own = mkdtempSync(join(folder, 'server-'));
  const server = await start(own);
  try {
    const took = await millisecondsOf(async () => {
      await Promise.all(Array.from({ length: senders }, () => sendAll(server, type, bodies)));
      for (const end = Date.now() + STORING_MS; (await server.stored()) < spans.length;) {
        if (Date.now() > end) throw new Error('Some spans were never stored');
        await sleep(20);
      }
    });
    return (1000 * spans.length) / took;
  } finally {
    await server.stop();
    rmSync(own, { recursive: true, force: true });
  }
}

export const sections = {
  async 'long-runs'({ events, folder, report }) {
    const share = Math.min(1, events / FULL_SIZE);
    // Such a log grows as the square of its turns.
    const [turns, entries] = [Math.ceil(900 * Math.sqrt(share)), Math.ceil(20_000 * share)];
    const run = searchLoop(turns);
    const logs = [
      [`${turns} turns as OTLP`, shapes.otlpLines(run), 2 * turns],
      [`${turns} turns as requests and responses`, shapes.requestLines(run), 2 * turns],
      [`${turns} turns from Langfuse`, shapes.langfuseLines(run), 2 * turns],
      [`${entries} entries of a coding agent`, shapes.codingSessionLines(entries), entries],
    ];
    for (const [name, lines, fewestEvents] of logs) {
      const [file, path] = [join(folder, 'run.jsonl'), join(folder, 'run.inquest')];
      const { size } = statSync(writeLines(file, lines));
      const { result, megabytes, seconds } = await inOwnProcess('importFile', file, path);
      for (const made of [file, path]) rmSync(made);
      if (result.events < fewestEvents) throw new Error(`${name}: only ${result.events} events`);
      report({
        work: `Peak memory, ${name}`,
        value: megabytes,
        unit: 'MB',
        atMost: MOST_MEGABYTES,
        note: `${Math.round(size / 1e6)} MB imported and analysed in ${seconds.toFixed(1)} s`,
      });
    }
  },

  async 'model-spans'({ folder, report }) {
    const spans = supportRuns(200).flatMap((run, at) => [...shapes.genAiSpans(run, at + 1)]);
    const present = RECEIVERS.filter(({ program }) => !program || isOnPath(program));
    const rates = new Map(present.map((receiver) => [receiver, []]));
    // In turns, so that a slow minute of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const receiver of present.filter(({ rounds = ROUNDS }) => round < rounds))
        rates.get(receiver).push(await spansASecond(receiver, spans, folder));

    const median = (receiver) =>
      rates
        .get(receiver)
        ?.toSorted((a, b) => a - b)
        .at(rates.get(receiver).length >> 1);
    const sent = `${spans.length.toLocaleString('en')} spans, ${Math.round(shapes.otlpJson(spans).length / 1e6)} MB as JSON`;
    for (const receiver of RECEIVERS) {
      const note = rates.has(receiver) ? sent : `left out: ${receiver.program} is not on the PATH`;
      report({ work: receiver.name, value: median(receiver), unit: 'spans a second', note });
    }
    const jaeger = median(RECEIVERS.find(({ start }) => start === startJaeger));
    for (const own of jaeger ? RECEIVERS.filter(({ program }) => !program) : [])
      report({
        work: `${own.name}, against Jaeger`,
        value: median(own) / jaeger,
        unit: '×',
        atLeast: 0.8,
      });
  },
};
