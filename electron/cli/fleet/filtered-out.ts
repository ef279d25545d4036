import type { EngineClient } from '../../../shared/api/commands/client.ts';
import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { isEmptyView, type ViewCommand } from '../../../shared/api/empty-views.ts';
import { words } from '../terminal/text.ts';

/** What to print in place of a view that is empty only because of its filters. */
export async function filteredOut<Name extends ViewCommand>(
  engine: EngineClient,
  name: Name,
  view: ResultOf<Name>,
): Promise<string[] | undefined> {
  if (!isEmptyView(name, view)) return undefined;
  const whole = await engine.call<ViewCommand>(name, {});
  return isEmptyView<ViewCommand>(name, whole) ? undefined : [words.text('fleet.cli.filtered-out')];
}
