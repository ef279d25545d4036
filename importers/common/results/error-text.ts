/** Only how a result opens counts: a file or a page may mention any error further down. */
const OPENINGS = [
  /^(?:Error|ERROR)\b(?![- ](?:[Hh]andling|[Rr]ates?|[Cc]orrect\w+|[Bb]ars?|[Bb]udgets?)\b)/,
  /^(?:(?:[a-z_]\w*\.)*[A-Z]\w* ?(?:Error|Exception)|Exception|error):/,
  /^Traceback \(most recent call/,
  // Claude Code
  /^(?:<tool_use_error>|Exit code:? -?[1-9])/,
  // The OpenAI Agents SDK and CrewAI
  /^(?:An error occurred|I encountered an error) while /,
  // SWE-agent and OpenHands
  /^\[?Your proposed edit has introduced new syntax error/,
  /^No replacement was performed/,
  // Codex
  /^(?:failed in sandbox|failed to parse function arguments|execution error:|unsupported call:)/,
  /^(?:apply_patch verification failed|(?:exec command|patch) rejected|aborted by user)/,
  /^(?:Script failed\nWall time|(?:exec_command|write_stdin) failed\b)/,
  // A shell, where the log keeps no exit code
  /^(?:\/bin\/)?(?:ba|z)?sh: .{1,120}(?:command not found|No such file or directory)/,
];

export function isErrorText(text: string): boolean {
  const start = text.trimStart().slice(0, 200);
  return OPENINGS.some((opening) => opening.test(start));
}
