import { expect } from 'vitest';

export function wordsIn(value) {
  return JSON.stringify(value ?? null).match(/\bw\d+\b/g) ?? [];
}

/** What a user can get back from a document. */
export function keptIn({ data, conflicts, trash }) {
  return wordsIn([data, conflicts.map(({ value }) => value), trash]);
}

export function keptInIssue({ copies, changes }) {
  return [...copies.flatMap(keptIn), ...wordsIn(changes.map(({ body }) => ({ ...body, was: null })))];
}

/** Every word that was typed, less those that someone who had seen them has replaced or given up. */
export class Ledger {
  owed = new Set();
  #count = 0;

  word = () => `w${(this.#count += 1)}`;

  typed(args) {
    for (const word of wordsIn({ ...args, was: null, value: null })) this.owed.add(word);
  }

  release(words) {
    for (const word of words) this.owed.delete(word);
  }

  expectAllKept(documents, issues) {
    const kept = new Set([...documents.flatMap(keptIn), ...issues.flatMap(keptInIssue)]);
    expect([...this.owed].filter((word) => !kept.has(word)), 'typed words that were lost').toEqual([]);
  }
}
