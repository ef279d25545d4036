import { TASK_FILE_FORMAT } from '../../../shared/export/task-file/header.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';

export interface Snippet {
  advice: MessageKey;
  code: string;
}

const python = (opening: string, closing = '})') => `${opening}{
    "inquest.confidence": 0.72,
    "inquest.evidence": ["Clinic note: wrist sprain"],
${closing}`;

const KEYS: Snippet = {
  advice: 'confidence.add-keys',
  code: `"confidence": 0.72,
"evidence": ["Clinic note: wrist sprain"]`,
};
const ATTRIBUTES: Snippet = {
  advice: 'confidence.add-attributes',
  code: `span.setAttributes({
  'inquest.confidence': 0.72,
  'inquest.evidence': ['Clinic note: wrist sprain'],
});`,
};
const PROMPT: Snippet = {
  advice: 'confidence.add-prompt',
  code: `End each answer with a JSON object that has these keys:
"confidence": the chance that the answer is right, from 0 to 1
"evidence": a list of the passages that it rests on
"caveats": a list of what you could not check`,
};

const BY_FORMAT = new Map<string, Snippet>([
  ['otlp', ATTRIBUTES],
  ['otel-sdk', ATTRIBUTES],
  ['jaeger', ATTRIBUTES],
  ['zipkin', ATTRIBUTES],
  ['flat-spans', ATTRIBUTES],
  ['phoenix', { ...ATTRIBUTES, code: python('span.set_attributes(') }],
  ['mlflow', { ...ATTRIBUTES, code: python('mlflow.get_current_active_span().set_attributes(') }],
  [
    'langfuse',
    { advice: 'confidence.add-metadata', code: python('langfuse.update_current_span(metadata=') },
  ],
  [
    'langsmith',
    {
      advice: 'confidence.add-metadata',
      code: python('langsmith.get_current_run_tree().add_metadata('),
    },
  ],
  [
    'openai-agents',
    {
      advice: 'confidence.add-span',
      code: python('with agents.custom_span("classify", data=', '}):\n    ...'),
    },
  ],
  ['inquest', KEYS],
  [TASK_FILE_FORMAT, KEYS],
]);

/** An agent's own log can only be changed through its prompt. */
export function snippetFor(format: string): Snippet {
  return BY_FORMAT.get(format) ?? PROMPT;
}
