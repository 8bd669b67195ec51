export interface Ranking {
  /** The values placed so far, most important first. */
  order: string[];
  /** The value being placed and the one to weigh it against. Undefined once all are placed. */
  question: { newcomer: string; rival: string } | undefined;
}

/**
 * Inserts each value into the order by binary search, which takes at most 25 questions for ten. An
 * answer is true if the value being placed matters more. Undo is the same call with one answer
 * fewer.
 */
export function rank(values: string[], answers: boolean[]): Ranking {
  const order: string[] = [];
  const given = answers.values();
  for (const newcomer of values) {
    let [low, high] = [0, order.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const answer = given.next();
      if (answer.done) return { order, question: { newcomer, rival: order[middle] ?? '' } };
      if (answer.value) high = middle;
      else low = middle + 1;
    }
    order.splice(low, 0, newcomer);
  }
  return { order, question: undefined };
}

export function sameMembers(a: string[], b: string[]): boolean {
  return JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted());
}
