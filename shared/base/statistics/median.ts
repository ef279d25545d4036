/** The value at that place, from 0, if each stood in order as often as its weight. It reorders both lists. */
function valueAt(place: number, values: Float64Array, weights: Float64Array): number {
  function swap(a: number, b: number): void {
    const [value, weight] = [values[a]!, weights[a]!];
    values[a] = values[b]!;
    weights[a] = weights[b]!;
    values[b] = value;
    weights[b] = weight;
  }
  // Quickselect. A random pivot keeps it linear in whatever order the values come.
  for (let from = 0, to = values.length; ;) {
    const pivot = values[from + Math.floor(Math.random() * (to - from))]!;
    let [lessEnd, moreStart, less, equal] = [from, to, 0, 0];
    for (let at = from; at < moreStart;) {
      if (values[at]! > pivot) swap(at, --moreStart);
      else if (values[at]! < pivot) {
        less += weights[at]!;
        swap(at++, lessEnd++);
      } else equal += weights[at++]!;
    }
    if (place < less) to = lessEnd;
    else if (place < less + equal) return pivot;
    else [from, place] = [moreStart, place - less - equal];
  }
}

/** Each value counts as often as its weight, a whole number. It reorders both lists. */
export function weightedMedian(values: Float64Array, weights: Float64Array): number | null {
  const size = weights.reduce((sum, weight) => sum + weight, 0);
  if (size === 0) return null;
  const upper = valueAt(Math.floor(size / 2), values, weights);
  return size % 2 === 1 ? upper : (valueAt(size / 2 - 1, values, weights) + upper) / 2;
}
