/** Whether a whole name fits a pattern in which `*` stands for any text. Nothing else is special. */
export function fits(pattern: string, name: string): boolean {
  const [start = '', ...middle] = pattern.split('*');
  const end = middle.pop();
  if (end === undefined) return name === pattern;
  if (!name.startsWith(start) || !name.endsWith(end)) return false;
  let reached = start.length;
  // The earliest place for each piece leaves the most room for the rest, so none is tried twice.
  for (const piece of middle) {
    const at = name.indexOf(piece, reached);
    if (at < 0) return false;
    reached = at + piece.length;
  }
  return reached <= name.length - end.length;
}
