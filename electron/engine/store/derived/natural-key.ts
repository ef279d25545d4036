/** Sorts `task-2` before `task-10`, by putting each number's length in front of it. */
export function naturalKey(id: string): string {
  return id.replace(/\d+/g, (run) => {
    const digits = run.replace(/^0+(?=\d)/, '');
    return String(digits.length).padStart(3, '0') + digits;
  });
}
