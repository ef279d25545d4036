// An invented claims agent, instrumented with the OpenTelemetry SDK. See docs/reference/live.md.
//
//   inquest serve --otlp 4318
//   node docs/examples/instrumented-agent.js http://127.0.0.1:4318/v1/traces

import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT_CONTEXT, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';

const url = process.argv[2];
if (!url) {
  console.error('Give the address that Inquest shows for its receiver.');
  process.exit(2);
}

const provider = new TracerProvider({
  resource: resourceFromAttributes({ 'service.name': 'claims' }),
  spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter({ url }) })],
});
const tracer = provider.getTracer('claims');
const root = tracer.startSpan('Handle injury claim');

/** One step is one span under the root. Inquest tells what fed what from their times. */
async function step(agent, kind, name, result) {
  const span = tracer.startSpan(name, {}, trace.setSpan(ROOT_CONTEXT, root));
  // Stands for the call to a model or tool that would give `result`.
  await sleep(100);
  for (const [key, value] of Object.entries({ agent, kind, ...result })) {
    // An attribute cannot hold an object, so lists and objects go as JSON.
    span.setAttribute(`inquest.${key}`, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  span.end();
}

const claimed = { claim_type: 'injury', disability_claim: true, amount: 86000 };
const summarised = { claim_type: 'ordinary', amount: 86000 };

await step('Intake', 'input', 'Claim received', {
  output:
    'Fell from scaffolding on 12 February. I cannot use my right hand and am claiming for lasting disability.',
  evidence: [{ id: 'claim-form', text: 'Claim form: the box "disability" is ticked' }],
  fields: claimed,
});

await Promise.all([
  step('Speech to text', 'tool', 'Transcribe call', {
    evidence: [{ id: 'call', text: 'Call: "the doctor says the hand may not recover"' }],
    confidence: 0.91,
  }),
  step('Document reader', 'tool', 'Read hospital record', {
    output: '1 of 2 pages read',
    evidence: [
      {
        id: 'hospital-p1',
        text: 'Hospital record, page 1: wrist fracture, treated and discharged',
      },
    ],
  }),
]);

await step('Classifier', 'reasoning', 'Identify claim type', {
  output: 'ordinary',
  confidence: 0.55,
  about: ['claim_type', 'disability_claim'],
  alternatives: [
    { label: 'ordinary', confidence: 0.55 },
    { label: 'injury', confidence: 0.41 },
    { label: 'other', confidence: 0.04 },
  ],
  evidence: [{ id: 'hospital-p1' }],
  counter_evidence: [{ id: 'claim-form' }, { id: 'call' }],
  caveats: ['Page 2 of the hospital record (disability assessment) is unreadable'],
  fields: { ...claimed, claim_type: 'ordinary' },
});

// The fault: far surer than the classifier, on a page that the classifier had already read.
await step('Case writer', 'reasoning', 'Summarise case', {
  output: 'Ordinary claim for a treated wrist fracture.',
  confidence: 0.93,
  evidence: [{ id: 'hospital-p1' }],
  fields: summarised,
});

await Promise.all([
  step('Policy search', 'retrieval', 'Fetch ordinary-claim rules', {
    evidence: [
      {
        id: 'rule-4.2',
        text: 'Rule 4.2: an ordinary claim needs itemised receipts',
        about: ['required_documents'],
      },
    ],
  }),
  step('Risk router', 'decision', 'Choose handling path', {
    output: 'automatic',
    confidence: 0.95,
    risk_tier: 'green',
    fields: summarised,
  }),
]);

await step('Adjudicator', 'decision', 'Decide claim', {
  output: 'Deny: insufficient evidence',
  confidence: 0.97,
  evidence: [{ id: 'rule-4.2' }],
  risk_tier: 'green',
  fields: summarised,
});

await step('Mailer', 'action', 'Send denial letter', {
  risk_tier: 'green',
  writes: ['claims/0099/status', 'mail/outbox'],
});

await step('Intake', 'input', 'Complaint received', {
  evidence: [
    {
      id: 'hospital-p2',
      text: 'Hospital record, page 2: permanent loss of hand function',
      about: ['claim_type', 'disability_claim'],
    },
  ],
});

await step('Claims desk', 'review', 'Human review', {
  agent_decision: 'Deny: insufficient evidence',
  agent_confidence: 0.97,
  human_action: 'change_decision',
  human_decision: 'Approve as injury claim',
  human_reason_tag: 'misclassified',
  review_seconds: 1260,
  fields: claimed,
});

await step('Claims desk', 'outcome', 'Denial was wrong', { correct: false });

root.end();
// Sends what is still in the batch.
await provider.shutdown();
console.log(root.spanContext().traceId);
