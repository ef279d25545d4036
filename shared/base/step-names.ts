/**
 * The names that Inquest gives to steps, and to one agent, that the log leaves unnamed. They are
 * identifiers: workspaces, settings and exports contain them, so they never change. The wording
 * that readers see is in the catalogues.
 */
export const STEP_NAMES = {
  request: 'Request',
  user: 'User message',
  userCall: 'User’s own tool call',
  system: 'System prompt',
  thinking: 'Assistant thinking',
  note: 'Assistant note',
  reply: 'Assistant reply',
  calls: 'Tool calls',
  approved: 'Call approved',
  refused: 'Call refused',
  tool: 'Unnamed tool',
  failure: 'Failed request',
  outcome: 'Outcome',
  context: 'Added context',
  summary: 'Summary of earlier turns',
  brief: 'Sub-agent’s instructions',
  report: 'Sub-agent’s report',
  subAgent: 'Sub-agent',
  submission: 'Submission',
  interruption: 'Turn interrupted',
  agentMessage: 'Message between agents',
} as const;

export type BuiltInName = (typeof STEP_NAMES)[keyof typeof STEP_NAMES];

const BUILT_IN = new Set<string>(Object.values(STEP_NAMES));

export function isBuiltInName(name: string): name is BuiltInName {
  return BUILT_IN.has(name);
}
