import { create } from 'zustand';

/** The fields whose values are written on the graph's cards. They carry over from task to task. */
export const useNodeFields = create<{ names: string[] }>(() => ({ names: [] }));

export function showOnNodes(name: string, shown: boolean): void {
  useNodeFields.setState(({ names }) => ({
    names: shown ? [...names, name] : names.filter((other) => other !== name),
  }));
}
