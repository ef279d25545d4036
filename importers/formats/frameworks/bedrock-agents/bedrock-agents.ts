import { readText } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { Format } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import { assembleTraces } from './assemble.ts';
import { exceptionIn, traceIn } from './trace.ts';

/** The events that Amazon Bedrock's InvokeAgent streams when its trace is on. */
export const bedrockAgents: Format = {
  name: 'bedrock-agents',
  detect: (values) => values.some((value) => traceIn(value) !== undefined),
  open(source) {
    const loose = new LooseTasks(source);
    let session: string | undefined;
    return {
      split(item, output) {
        const { value, line, text } = item;
        const trace = traceIn(value);
        // A collaborator has a session of its own, inside its supervisor's.
        if (trace && !(trace.collaborator && session)) session = readText(trace.part.sessionId);
        const type = trace?.phase ?? Object.keys(objectOr(objectOr(value.trace).trace ?? value))[0];
        const isStep = trace ? type !== 'customOrchestrationTrace' : exceptionIn(value);
        if (isStep || value.chunk)
          output.record({ taskId: session ?? loose.of(item), line, text, anonymous: true });
        else if (type) output.skip(type);
        else output.reject(item, message('frameworks.not-bedrock-event'));
      },
    };
  },
  assemble: assembleTraces,
};
