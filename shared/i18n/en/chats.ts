export const chats = {
  'chats.step.user': 'User message',
  'chats.step.user-call': 'User’s own tool call',
  'chats.step.system': 'System prompt',
  'chats.step.thinking': 'Assistant thinking',
  'chats.step.note': 'Assistant note',
  'chats.step.reply': 'Assistant reply',
  'chats.step.calls': 'Tool calls',
  'chats.step.approved': 'Call approved',
  'chats.step.refused': 'Call refused',
  'chats.step.tool': 'Unnamed tool',
  'chats.step.failure': 'Failed request',
  'chats.step.outcome': 'Outcome',
  'chats.step.context': 'Added context',
  'chats.step.summary': 'Summary of earlier turns',
  'chats.step.brief': 'Sub-agent’s instructions',
  'chats.step.report': 'Sub-agent’s report',
  'chats.sub-agent': 'Sub-agent',

  'chats.no-messages': 'This record holds no chat messages.',
  'chats.unread':
    '{count, plural, one {An item among the messages on line {line} could not be read as a message, and is left out.} other {# items among the messages could not be read as messages, and are left out. The first is in the record on line {line}.}}',
  'chats.no-message': 'This entry’s “message” has no role or no content.',
  'chats.no-type': 'This record has no “type”, so it is not an entry of a coding agent’s log.',
  'chats.cycle':
    '{count, plural, one {The entry on line {line} is its own ancestor, so one link was cut.} other {# entries are their own ancestors, so a link was cut for each. The first is on line {line}.}}',
};
