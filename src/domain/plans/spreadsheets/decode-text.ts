import { msg } from '@lingui/core/macro';
import { notASpreadsheet } from './refusals.ts';
import { unreadable } from './sheet.ts';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** With no byte-order mark, the zero halves of separators and line ends give UTF-16 away. */
function utf16Kind(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'UTF-16LE';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'UTF-16BE';
  const head = bytes.subarray(0, 4096);
  const zeros = (half: number): number =>
    head.filter((byte, at) => !byte && at % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= head.length / 50 + 4 * Math.min(even, odd)) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

/** Read as Arabic, a Western file's accented letters turn up inside Latin words. */
function windowsKind(bytes: Uint8Array): string {
  const text = decode(bytes, 'Windows-1256');
  const arabic = count(text, /[\u0621-\u0652](?=[\u0621-\u0652])/g);
  const mixed = count(text, /[a-z][\u0600-\u06ff]|[\u0600-\u06ff][a-z]/gi);
  return mixed > arabic ? 'Windows-1252' : 'Windows-1256';
}

/** The text of a file. `guessed` names its encoding when the bytes do not prove one. */
export function decodeText(bytes: Uint8Array): { text: string; guessed?: string } {
  const utf16 = utf16Kind(bytes);
  let text = decode(bytes, utf16 ?? 'UTF-8');
  let guessed;
  // A few bad bytes among many good sequences are damage, not another encoding.
  if (!utf16 && count(text, /\ufffd+/g) > count(text, /[\u0080-\ufffc]/g) / 4) {
    guessed = windowsKind(bytes);
    text = decode(bytes, guessed);
  }
  // Old programs end a file with Ctrl+Z or pad it with zeros.
  let end = text.length;
  while (end > 0 && '\x1a\0'.includes(text.charAt(end - 1))) end -= 1;
  text = text.slice(0, end);

  const head = text.slice(0, 4096);
  if (count(head, /[^\P{Cc}\s]|\p{Co}|\ufffd/gu) > 1 + head.length / 50) throw notASpreadsheet();
  const damage = text.indexOf('\ufffd');
  if (damage >= 0) {
    const line = count(text.slice(0, damage), /\r\n?|\n/g) + 1;
    throw unreadable(
      msg`Line ${line} has a character that cannot be read. Retype it, and save the file as CSV UTF-8.`,
    );
  }
  return { text, guessed };
}
