import { expect } from 'vitest';

export function wordsIn(value) {
  return JSON.stringify(value ?? null).match(/\bw\d+\b/g) ?? [];
}

/** What a user can get back from a document. */
export function keptIn({ data, conflicts, trash }) {
  return wordsIn([data, conflicts.map(({ value }) => value), trash]);
}

export function keptInIssue({ copies, changes }) {
  return [
    ...copies.flatMap(keptIn),
    ...wordsIn(changes.map(({ body }) => ({ ...body, was: null }))),
  ];
}

/** Every word that was typed, less those that someone who had seen them has replaced or given up. */
export class Ledger {
  owed = new Set();
  /** What each device did, to explain a loss by. */
  story = [];
  #count = 0;

  word = () => `w${(this.#count += 1)}`;

  typed(args) {
    for (const word of wordsIn({ ...args, was: null, value: null })) this.owed.add(word);
  }

  release(words) {
    for (const word of words) this.owed.delete(word);
  }

  /** Lets go of what is in `gone`, and in none of `documents` and `issues`. */
  releaseOnlyIn(gone, documents, issues) {
    const kept = new Set([...documents.flatMap(keptIn), ...issues.flatMap(keptInIssue)]);
    this.release(gone.flatMap(keptIn).filter((word) => !kept.has(word)));
  }

  expectAllKept(documents, issues) {
    const kept = new Set([...documents.flatMap(keptIn), ...issues.flatMap(keptInIssue)]);
    const lost = [...this.owed].filter((word) => !kept.has(word));
    const from = this.story.findIndex((line) => wordsIn(line).includes(lost[0]));
    expect(lost, `words were lost after:\n${this.story.slice(from).join('\n')}\n`).toEqual([]);
  }
}
