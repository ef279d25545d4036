import { readAmount } from '../../../../shared/model/events/values.ts';
import { tokensUsed } from '../../messages/usage.ts';
import { decoded, objectOr } from '../../span-values.ts';
import { argumentsOf, firstText, roleOfType, total, type Vocabulary } from './vocabulary.ts';

/** What Langfuse's SDKs send. In an export, Langfuse has read these already, and the format's hints stand. */
export const langfuseSdk: Vocabulary = (attributes, span) => {
  if (span.hints) return {};
  const key = (name: string) => `langfuse.observation.${name}`;
  // Any span may set the trace's input and output, but they are only the root's own.
  const content = (name: string) =>
    attributes.get(key(name)) ??
    (span.containerId === undefined ? attributes.get(`langfuse.trace.${name}`) : undefined);
  const amount = (name: string) => {
    const details = objectOr(decoded(attributes.get(key(name))));
    // Each key counts what no other does, unless one is the total.
    const parts = new Map(Object.entries(details).map(([part, value]) => [part, value ?? null]));
    return (
      readAmount(details.total ?? null) ??
      ('input' in details ? undefined : tokensUsed(details)) ??
      total(parts, ...parts.keys())
    );
  };
  const role = roleOfType(firstText(attributes, key('type')));
  const failed = firstText(attributes, key('level')) === 'ERROR';
  return {
    role,
    agent: role === 'agent' ? span.name : undefined,
    input: argumentsOf(content('input')),
    output: content('output'),
    model: firstText(attributes, key('model.name')),
    tokens: amount('usage_details'),
    cost: amount('cost_details'),
    status: failed ? 'error' : undefined,
    statusMessage: failed ? firstText(attributes, key('status_message')) : undefined,
  };
};
