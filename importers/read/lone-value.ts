import type { JsonObject } from '../../shared/base/json.ts';
import type { SourceValue } from './json/scanner.ts';

/** An object that stands by itself in its source, as a row or a request does. */
export function loneValue(
  value: JsonObject,
  line: number,
  index: number,
  text = JSON.stringify(value),
): SourceValue {
  return { value, text, line, index, list: 0, wrapperTaskId: undefined, repaired: false };
}
