import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { parseJson } from '../../../read/json/parse.ts';
import { tokensUsed } from '../../messages/usage.ts';
import { objectOr } from '../../span-values.ts';
import { roleOfType, type Vocabulary } from './vocabulary.ts';

/** What MLflow's SDKs send. In its own export, the format's hints stand. */
export const mlflowSdk: Vocabulary = (attributes, span) => {
  if (span.hints) return {};
  // Every value is JSON, even a plain word.
  const get = (name: string) => {
    const written = attributes.get(`mlflow.${name}`);
    const value = typeof written === 'string' ? parseJson(written) : undefined;
    return value === undefined ? written : (value ?? undefined);
  };
  const role = roleOfType(readText(get('spanType')));
  return {
    role,
    agent: role === 'agent' ? span.name : undefined,
    input: get('spanInputs'),
    output: get('spanOutputs'),
    model: readText(get('llm.model')),
    tokens: tokensUsed(get('chat.tokenUsage')),
    cost: readAmount(objectOr(get('llm.cost')).total_cost ?? null),
  };
};
