/** What `make` gives for each number below `length`. */
export const times = (length, make) => Array.from({ length }, (_, n) => make(n));
