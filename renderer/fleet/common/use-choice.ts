import { create } from 'zustand';
import { useNavigation } from '../../core/navigation.ts';
import { useSession } from '../../core/session.ts';

const useMade = create<Record<string, unknown>>(() => ({}));

useSession.subscribe((now, before) => {
  if (now.workspaceSerial !== before.workspaceSerial) useMade.setState({}, true);
});

/** State of a fleet view that outlives it, so that coming back from a task finds it as it was left. */
export function useChoice<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `${useNavigation(({ route }) => route.view)} ${name}`;
  const value = useMade((made) => (key in made ? (made[key] as Value) : initial));
  return [value, (chosen) => useMade.setState({ [key]: chosen })];
}
