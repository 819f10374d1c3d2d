/**
 * Bytes as text for a script element, seven bits to a character. Base64 would make the page
 * over a megabyte larger.
 */

/** HTML would change NUL and CR, and `<` could end the element. These get an eighth bit. */
const UNSAFE = [0x00, 0x0d, 0x3c];

/** The codes of the characters, all in Latin-1. */
export function toSeptets(bytes: Uint8Array): Uint8Array {
  const codes = new Uint8Array(Math.ceil((bytes.length * 8) / 7));
  regroup(bytes.length, (i) => bytes[i] ?? 0, 8, codes, 7);
  return codes.map((code) => (UNSAFE.includes(code) ? code | 0x80 : code));
}

export function fromSeptets(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  regroup(text.length, (i) => text.charCodeAt(i) & 0x7f, 7, bytes, 8);
  return bytes;
}

/** Fills `out` with the same bits, cut to another width and padded with zeros. */
function regroup(
  count: number,
  at: (i: number) => number,
  from: number,
  out: Uint8Array,
  to: number,
): void {
  let [held, bits, read] = [0, 0, 0];
  for (let i = 0; i < out.length; i++) {
    for (; bits < to; bits += from) held = (held << from) | (read < count ? at(read++) : 0);
    bits -= to;
    out[i] = (held >> bits) & ((1 << to) - 1);
  }
}
