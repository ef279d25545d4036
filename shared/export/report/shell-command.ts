/** An option's value: true for a bare flag, a list to repeat it, and nothing to leave it out. */
export type Flags = Record<string, string | boolean | readonly string[] | undefined>;

/** For a POSIX shell. Names come from logs, so anything not plainly safe is quoted. */
function quoted(word: string): string {
  return /^[\w./:][\w./:,=+@-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function shellCommand(name: string, files: readonly string[], flags: Flags): string {
  const options = Object.entries(flags).flatMap(([flag, value = false]) => {
    if (typeof value === 'boolean') return value ? [`--${flag}`] : [];
    return [value].flat().map((each) => `--${flag} ${quoted(each)}`);
  });
  const paths = files.map((file) => quoted(file.startsWith('-') ? `./${file}` : file));
  return ['inquest', name, ...paths, ...options].join(' ');
}
