import type { JsonObject } from '../../../../shared/base/json.ts';
import { message, UserError } from '../../../../shared/i18n/message.ts';
import { assembleSpans } from '../../../common/spans/span-format.ts';
import type { Format } from '../../../common/format.ts';
import { objectOr } from '../../../common/span-values.ts';
import { sharePrompts } from '../../../common/spans/resent-prompts.ts';
import { readStoredLog } from './log-record.ts';
import { protobufFile } from './protobuf-file.ts';
import { field, readOtlpSpan } from './read-span.ts';
import { logResourcesOf, resourcesOf, splitLogs, splitResources } from './split-request.ts';

const isMetrics = (value: JsonObject) => Array.isArray(field(value, 'resourceMetrics'));

/** The attributes of a span without the span: its keys are dotted, and some are an agent's. */
function isAttributeMap(value: JsonObject): boolean {
  const keys = Object.keys(value);
  const isAttribute = (key: string) => key.includes('.') || key === 'input' || key === 'output';
  return keys.every(isAttribute) && keys.some((key) => /^(?:gen_ai|openinference)\./.test(key));
}

export const otlp: Format = {
  name: 'otlp',
  detect: (values) =>
    values.some((value) => resourcesOf(value) ?? logResourcesOf(value) ?? isMetrics(value)) ||
    (values.length > 0 && values.every(isAttributeMap)),
  binary: protobufFile,
  open() {
    let hasTraces = false;
    let instead: 'spans.other-signal' | 'spans.attributes-only' | undefined;
    return {
      split(source, output) {
        const resources = resourcesOf(source.value);
        const logs = logResourcesOf(source.value);
        if (logs && splitLogs(logs, source, output) > 0) hasTraces = true;
        if (resources) {
          hasTraces = true;
          if (splitResources(resources, source, output) === 0) output.skip('request without spans');
        } else if (logs || isMetrics(source.value)) {
          instead = 'spans.other-signal';
          if (!logs) output.skip('resourceMetrics');
        } else if (isAttributeMap(source.value)) {
          instead = 'spans.attributes-only';
          output.skip('attributes');
        } else if (Object.keys(source.value).length > 0) {
          output.reject(source, message('spans.not-a-request'));
        } else output.skip('request without spans');
      },
      finish() {
        if (instead && !hasTraces) throw new UserError(instead);
        return {};
      },
    };
  },
  condense: ({ span }, resent) => sharePrompts(objectOr(span).attributes, resent),
  assemble: assembleSpans(readOtlpSpan, readStoredLog),
};
