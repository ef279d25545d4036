export const frameworks = {
  'frameworks.no-samples':
    '{file} is an Inspect log that holds no samples. The eval was run without logging them, or stopped before the first.',
  'frameworks.not-sample':
    'This record has no “id” or no “messages”, so it is not an Inspect sample.',
  'frameworks.no-steps': 'This ATIF trajectory has no “steps”.',
  'frameworks.no-events':
    'This ADK session has no “events”. A list of sessions leaves them out, so export each by its id.',
  'frameworks.not-adk-event':
    'This record has no “author” and no content, so it is not an ADK event.',
  'frameworks.no-thread': 'This AutoGen state holds no messages.',
  'frameworks.not-autogen-message':
    'This record has no “type” and no “content”, so it is not an AutoGen message.',
  'frameworks.not-bedrock-event': 'This record is empty, so it is not an event of a Bedrock agent.',
  'frameworks.no-request':
    'The request is missing. A Bedrock trace has it only inside the model’s prompt, and it was not found there.',
  'frameworks.not-dify-event': 'This record has no “event”, so it is not an event of a Dify run.',
  'frameworks.no-run-data':
    'This n8n execution holds no runs of nodes. Fetch it from n8n’s public API with “includeData=true”.',
};
