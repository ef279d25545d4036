import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { searchLoop, supportRuns } from './agent-runs.ts';
import { millisecondsOf } from './built-engine.ts';
import { writeLines } from './generate.ts';
import { inOwnProcess } from './own-process.ts';
import { isOnPath, startJaeger, startMlflow } from '../servers/trace-servers.ts';
import { startInquest } from './inquest-receiver.ts';
import * as shapes from './trace-shapes.ts';

const FULL_SIZE = 1_000_000;
const MOST_MEGABYTES = 500;
const SPANS_A_REQUEST = 200;
const SENDERS = 4;
const RUNS_A_SET = 200;
const SETS = 4;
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
    isSlow: true,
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

async function untilStored(server, spans) {
  for (const end = Date.now() + STORING_MS; (await server.stored()) < spans; await sleep(20))
    if (Date.now() > end) throw new Error('Some spans were never stored');
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Spans a second for each set, from its first request until all of it can be queried. */
export async function ratesOf({ start, write, type, senders = SENDERS }, sets, folder) {
  const own = mkdtempSync(join(folder, 'server-'));
  const server = await start(own);
  const rates = [];
  let sent = 0;
  try {
    for (const spans of sets) {
      const bodies = [];
      for (let from = 0; from < spans.length; from += SPANS_A_REQUEST)
        bodies.push(Buffer.from(write(spans.slice(from, from + SPANS_A_REQUEST))));
      sent += spans.length;
      const took = await millisecondsOf(async () => {
        await Promise.all(Array.from({ length: senders }, () => sendAll(server, type, bodies)));
        await untilStored(server, sent);
      });
      rates.push((1000 * spans.length) / took);
      await server.settle?.();
    }
    return rates;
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
    const traces = supportRuns(SETS * RUNS_A_SET).map((run, at) => [
      ...shapes.genAiSpans(run, at + 1),
    ]);
    const sets = Array.from({ length: SETS }, () => traces.splice(0, RUNS_A_SET).flat());
    const present = RECEIVERS.filter(({ program }) => !program || isOnPath(program));
    const rounds = new Map(RECEIVERS.map((receiver) => [receiver, []]));
    // In turns, so that a slow minute of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const receiver of present.filter(({ isSlow }) => round === 0 || !isSlow))
        rounds
          .get(receiver)
          .push(await ratesOf(receiver, receiver.isSlow ? sets.slice(0, 2) : sets, folder));

    const megabytes = Math.round(shapes.otlpJson(sets[0]).length / 1e6);
    const sent = `${sets[0].length.toLocaleString('en')} spans a set, ${megabytes} MB as JSON`;
    const jaeger = RECEIVERS.find(({ start }) => start === startJaeger);
    for (const [when, from, to] of [
      ['just started', 0, 1],
      ['later sets', 1, SETS],
    ]) {
      const rateOf = (receiver) =>
        median(rounds.get(receiver).flatMap((rates) => rates.slice(from, to)));
      for (const receiver of RECEIVERS) {
        const { name, program } = receiver;
        const note = present.includes(receiver) ? sent : `left out: ${program} is not on the PATH`;
        report({ work: `${name}, ${when}`, value: rateOf(receiver), unit: 'spans a second', note });
        if (program || !present.includes(jaeger)) continue;
        const value = rateOf(receiver) / rateOf(jaeger);
        report({ work: 'The same, against Jaeger', value, unit: '×', atLeast: 0.8 });
      }
    }
  },
};
