export const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** Whether the element takes typed text. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_FIELDS);
}
