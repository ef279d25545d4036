const LONGEST_REMEMBERED = 100;
const MOST_REMEMBERED = 2000;

/** For a pure function of names, which recur from step to step and from task to task. */
export function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, { result: Result }>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    let known = results.get(text);
    if (!known) {
      if (results.size >= MOST_REMEMBERED) results.clear();
      // A slice would keep the whole of its text alive.
      const copy = text.split('').join('');
      results.set(copy, (known = { result: compute(copy) }));
    }
    return known.result;
  };
}
