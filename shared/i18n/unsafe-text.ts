const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
/** These act like one invisible letter, and right-to-left text needs them to place its figures. */
const DIRECTION_MARKS = '\u061c\u200e\u200f';
const RIGHT_TO_LEFT =
  /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A control such as U+202E makes text read otherwise than it is written, far beyond its own end. */
export function withoutDirectionControls(
  text: string,
  replace: (control: string) => string = () => '',
): string {
  let needsMarks: boolean | undefined;
  return text.replace(DIRECTION_CONTROLS, (control) =>
    DIRECTION_MARKS.includes(control) && (needsMarks ??= RIGHT_TO_LEFT.test(text))
      ? control
      : replace(control),
  );
}

const asEscape = (unsafe: string) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that cannot drive a terminal. The escapes are JSON's, so compact JSON keeps its value. */
export function terminalSafe(text: string): string {
  return withoutDirectionControls(text.replace(/[\p{Cc}\u2028\u2029]/gu, asEscape), asEscape);
}
