const ADDRESS = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

export function isAddress(text: string): boolean {
  return text.length <= 254 && ADDRESS.test(text);
}

/**
 * The entries of a typed or pasted list, in lower case. Of `Sara <sara@example.com>` only the address
 * is kept, and the invisible direction marks that come with an address copied from Arabic text go.
 */
export function splitAddresses(text: string): string[] {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/(?<=^|[\s,;،؛])("[^"]*"\s*|[^,;،؛\n<>@]*)<([^<>]*)>/g, ' $2 ')
    .toLowerCase()
    .split(/[\s,;،؛]+/)
    .filter(Boolean);
}
