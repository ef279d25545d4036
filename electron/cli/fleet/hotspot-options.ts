import { InvalidArgumentError, Option } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { type Grouping, GROUPINGS } from '../../../shared/fleet/hotspots/counts/groups.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { words } from '../terminal/text.ts';
import { timeOption } from './fleet-command.ts';

export interface HotspotOptions {
  by: Grouping;
  compare?: [string, string];
  compareAt?: number;
}

function twoVersions(text: string): [string, string] {
  const [first, second, ...more] = text.split(',');
  if (!first || !second || first === second || more.length > 0)
    throw new InvalidArgumentError(words.text('hotspots.cli.two-versions'));
  return [first, second];
}

export function hotspotOptions(): Option[] {
  return [
    new Option('--by <grouping>', words.text('hotspots.cli.by')).choices(GROUPINGS).default('step'),
    new Option('--compare <first,second>', words.text('hotspots.cli.compare')).argParser(
      twoVersions,
    ),
    timeOption('compare-at').conflicts('compare'),
  ];
}

/** What the options ask of `hotspots.get`, beside the filter. */
export async function hotspotChoices(
  { by, compare: versions, compareAt: at }: HotspotOptions,
  engine: EngineClient,
) {
  const known = versions ? (await engine.call('fleet.facets', {})).versions : [];
  const version = versions?.find((asked) => !known.includes(asked));
  if (version !== undefined) throw new UserError('cli.fleet.no-version', { version });
  return { by, split: versions ? { versions } : at === undefined ? undefined : { at } };
}
