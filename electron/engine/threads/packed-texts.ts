/** Texts on their way between threads. As UTF-8 they are handed over, hashed and stored unconverted. */
export interface PackedTexts {
  bytes: Uint8Array<ArrayBuffer>;
  ends: number[];
}

const MOST_BYTES_A_CHARACTER = 3;

/** Packs each text as it comes, so that none stays in the heap. */
export class TextPacker {
  /** In bytes. */
  size = 0;
  #room = Buffer.alloc(0);
  #ends: number[] = [];

  add(text: string): void {
    const needed = this.size + text.length * MOST_BYTES_A_CHARACTER;
    if (needed > this.#room.length) {
      const room = Buffer.allocUnsafe(needed + this.size);
      this.#room.copy(room, 0, 0, this.size);
      this.#room = room;
    }
    this.#ends.push((this.size += this.#room.write(text, this.size)));
  }

  /** What was added since the last call. */
  take(): PackedTexts {
    const bytes = Buffer.allocUnsafeSlow(this.size);
    this.#room.copy(bytes, 0, 0, this.size);
    const ends = this.#ends;
    [this.size, this.#ends] = [0, []];
    return { bytes, ends };
  }
}

export function textAt({ bytes, ends }: PackedTexts, index: number): Uint8Array {
  return bytes.subarray(index === 0 ? 0 : ends[index - 1], ends[index]);
}
