/**
 * Bytes as text for a script element, seven bits to a character. Base64 would make the page
 * over a megabyte larger.
 */

/** HTML would change NUL and CR, and `<` could end the element. These get an eighth bit. */
const UNSAFE = [0x00, 0x0d, 0x3c];

/**
 * Each seven bytes become eight characters: their low bits, after one character of their high bits.
 * The result is the characters' codes, all in Latin-1.
 */
export function toSeptets(bytes: Uint8Array): Uint8Array {
  const codes = new Uint8Array(bytes.length + Math.ceil(bytes.length / 7));
  bytes.forEach((byte, i) => {
    const group = 8 * Math.floor(i / 7);
    codes[group] = (codes[group] ?? 0) | ((byte >> 7) << (i % 7));
    codes[group + 1 + (i % 7)] = byte & 0x7f;
  });
  return codes.map((code) => (UNSAFE.includes(code) ? code | 0x80 : code));
}

export function fromSeptets(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length - Math.ceil(text.length / 8));
  for (let read = 0, written = 0, high = 0; read < text.length; read++) {
    const code = text.charCodeAt(read) & 0x7f;
    if (read % 8 === 0) {
      high = code;
    } else {
      bytes[written++] = code | (high << 7);
      high >>= 1;
    }
  }
  return bytes;
}
