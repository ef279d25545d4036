import { FLEET_VIEWS, type FleetViewName } from '../../../shared/fleet/views.ts';
import { calibrationTerminal } from './calibration.ts';
import { fleetCommand, type TerminalView } from './fleet-command.ts';
import { hotspotsTerminal } from './hotspots.ts';
import { oversightTerminal } from './oversight.ts';
import { repeatsTerminal } from './repeats.ts';

/** A view that is not here has the common flags, and prints its table. */
const TERMINAL_VIEWS: { [Name in FleetViewName]?: TerminalView<Name> } = {
  hotspots: hotspotsTerminal,
  calibration: calibrationTerminal,
  oversight: oversightTerminal,
  repeats: repeatsTerminal,
};

export const fleetViewCommands = FLEET_VIEWS.map(({ name }) =>
  fleetCommand(name, TERMINAL_VIEWS[name]),
);
