/** As much of a text as has been asked for. */
export interface Passage {
  text: string;
  /** How many characters follow it. */
  left: number;
}

export function passageOf(whole: string, length: number): Passage {
  const text = whole.slice(0, length).replace(/\p{Cs}$/u, '');
  return { text, left: whole.length - text.length };
}
