const SAMPLE_BYTES = 512;
const UNDECODED = '\ufffd';

/** Latin-1 as Windows writes it: these stand for the bytes 0x80 to 0x9F. Node 20's own decoder lacks them. */
const WINDOWS_LETTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZeroAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZeroAt(1)) return 'utf-16le';
  return mostlyZeroAt(0) ? 'utf-16be' : undefined;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  if (!utf8.includes(UNDECODED)) return utf8;
  // A file may be joined from several, each in its own encoding.
  const latin1 = new TextDecoder('latin1')
    .decode(bytes)
    .replace(/^ï»¿/, '')
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_LETTERS.charAt(control.charCodeAt(0) - 0x80))
    .split('\n');
  const isLatin1 = (line: string, index: number) => line.includes(UNDECODED) && !latin1[index]!.includes('ï¿½');
  return utf8
    .split('\n')
    .map((line, index) => (isLatin1(line, index) ? latin1[index] : line))
    .join('\n');
}

/** Reads a file saved as UTF-8, UTF-16 or Latin-1. Line ends become `\n`, and byte-order and end-of-file marks go. */
export function readText(file: Uint8Array | string): string {
  const text = typeof file === 'string' ? file : decode(file);
  return text
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '');
}
