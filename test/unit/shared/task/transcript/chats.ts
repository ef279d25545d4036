// Invented conversations in OpenAI's format.
import { viewTask } from '../../../../../shared/task/view/task-view.ts';
import { analyseContent } from '../../../importers/formats/check-format.ts';

let calls = 0;

export const system = (content) => ({ role: 'system', content });
export const user = (content) => ({ role: 'user', content });
export const agent = (content) => ({ role: 'assistant', content });

/** One turn of calls, each `[name, input, output]`, with their results. */
export function together(...made) {
  const ids = made.map(() => `call-${++calls}`);
  const tool_calls = made.map(([name, input], index) => ({
    id: ids[index],
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const results = made.map(([, , output], index) => ({
    role: 'tool',
    tool_call_id: ids[index],
    content: typeof output === 'string' ? output : JSON.stringify(output),
  }));
  return [{ role: 'assistant', tool_calls }, ...results];
}

export const call = (name, input, output: unknown = 'done') => together([name, input, output]);

export const chatLine = (turns, more = {}) =>
  JSON.stringify({ task_id: 'chat', messages: turns.flat(), ...more });

export async function tasksIn(content) {
  const { tasks } = await analyseContent(content);
  return [...tasks].map(([id, task]) => ({
    id,
    task,
    view: viewTask({ namespace: '', id }, task),
  }));
}

export const chat = async (...turns) => (await tasksIn(chatLine(turns)))[0];

/** The edges into each step that has any, as `source → step: values`. */
export function edgesOf({ steps }) {
  return steps.flatMap(({ name, uses = [] }) =>
    uses.map(({ source, values }) => `${steps[source].name} → ${name}: ${values.join(', ')}`),
  );
}
