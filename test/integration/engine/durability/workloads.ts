import { send, span } from '../live/spans.ts';

export const ROUNDS = 25;
export const TRACES = [1, 2, 3];
export const NOTED = { namespace: '', id: 'kept' };
export const LENIENT = { rise: 0.5 };

export const noteOf = (n) => ({
  id: `n${n}`,
  eventId: null,
  text: `Invented note ${n}. `.repeat(300),
  writtenAt: n,
});

/** What the child process does. It calls `acknowledge` each time the engine has answered for a write. */
export const WORKLOADS = {
  async import(engine, acknowledge, imports) {
    for (const paths of imports) {
      await engine.call('imports.add', { files: engine.grant(paths).map(({ handle }) => handle) });
      acknowledge();
    }
  },

  'import-on-threads': (...given) => WORKLOADS.import(...given),

  async reanalyse(engine, acknowledge) {
    await engine.call('settings.set', { settings: LENIENT });
    acknowledge();
    await engine.settled();
  },

  async note(engine, acknowledge) {
    for (let n = 0; n < ROUNDS; n++) {
      await engine.call('conclusions.edit', {
        task: NOTED,
        edit: { kind: 'note', note: noteOf(n) },
      });
      acknowledge();
    }
  },

  /** Each request adds one span to every trace. */
  async receive(engine, acknowledge) {
    const { name: address } = await engine.call('live.receive', { port: 0 });
    for (let n = 1; n <= ROUNDS; n++) {
      const spans = TRACES.map((trace) => span(n, { trace, content: 'x'.repeat(2000) }));
      const { status } = await send(address, spans);
      if (status !== 200) throw new Error(`status ${status}`);
      acknowledge();
    }
  },

  async delete(engine, acknowledge, tasks) {
    await engine.call('deletion.run', { tasks });
    acknowledge();
  },
};
