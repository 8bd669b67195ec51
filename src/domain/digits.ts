/** Turns Arabic-Indic and Persian digits into Western ones. */
export function westernDigits(text: string): string {
  // Both blocks start at a multiple of 16, so the low four bits are the digit.
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) & 15));
}

/** Turns Western digits, and a decimal point between two, into Arabic-Indic ones. */
export function arabicDigits(text: string): string {
  return text
    .replace(/(\d)\.(?=\d)/g, '$1\u066b')
    .replace(/\d/g, (digit) => String.fromCharCode(0x660 + Number(digit)));
}
