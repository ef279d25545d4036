import { expect, it } from 'vitest';
import { SeededRandom } from '../../../../electron/host/samples/seeded-random.ts';
import { runChild } from './run-child.ts';
import { SCENARIOS, stage } from './scenarios.ts';

const { INQUEST_KILLS } = process.env;
const SEED = Number(process.env.INQUEST_KILL_SEED ?? 1);

it.each(Object.keys(SCENARIOS))(
  'a process killed in the middle of “%s” loses nothing that it acknowledged',
  { timeout: Number(INQUEST_KILLS ?? 10) * 60_000 },
  async (workload) => {
    const trial = await stage(workload);
    const rehearsal = await trial(runChild);
    expect(rehearsal).toMatchObject({ failure: undefined, signal: null });

    const kills = Number(INQUEST_KILLS ?? SCENARIOS[workload].kills ?? 10);
    const random = new SeededRandom(SEED);
    let cutShort = 0;
    for (let kill = 0; kill < kills; kill++) {
      const share = (kill + random.share()) / kills;
      // The child dies at an exact statement, or is killed from outside as it begins a commit.
      const death =
        kill % 2 === 0
          ? { killer: 'self', fatalWrite: Math.floor(share * rehearsal.writes) }
          : {
              killer: 'parent',
              fatalWrite: rehearsal.commits[Math.floor(share * rehearsal.commits.length)],
            };
      const told = await trial((orders) => runChild({ ...orders, ...death })).catch((cause) => {
        throw new Error(`After ${JSON.stringify(death)}: ${cause.message}`, { cause });
      });
      expect(told).toMatchObject({ failure: undefined, signal: 'SIGKILL' });
      if (told.writes === 0) cutShort++;
    }
    expect(cutShort).toBeGreaterThan(0);
  },
);
