export const codingAgents = {
  'chats.step.submission': 'Submission',
  'chats.step.interruption': 'Turn interrupted',
  'chats.step.agent-message': 'Message between agents',

  'coding-agents.no-trajectory':
    'This record has no “trajectory”, so it is not a run of SWE-agent.',
  'coding-agents.no-event':
    'This record has no “action”, “observation” or “kind”, so it is not an OpenHands event.',
  'coding-agents.lone-event':
    '{file} holds a single OpenHands event. Join the files of its “events” folder into one file, and import that.',
};
