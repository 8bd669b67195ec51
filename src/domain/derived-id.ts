/** Maps an id to another, digit by digit, so ids never collide. Equal salts give equal ids. */
export function derivedId(id: string, ...salts: string[]): string {
  return id.replace(/[\da-f]/gi, (digit, at: number) => {
    // These two digits are a UUID's version and variant.
    if (at === 14 || at === 19) return digit;
    const digits = [digit, ...salts.map((salt) => salt[at] ?? '')];
    return digits.reduce((mixed, one) => mixed ^ parseInt(one, 16), 0).toString(16);
  });
}
