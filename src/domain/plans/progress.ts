import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { isFinished, isMeasured, totalOf } from './log/amounts.ts';
import { habitRecord } from './log/habit-record.ts';
import type { Goal } from './plan.ts';
import { keptForViewer, type Viewer } from './viewer.ts';

export interface Progress {
  /** Of the actions that do not repeat. */
  done: number;
  total: number;
  habits: number;
  /** Of the habits' days so far. */
  daysDone: number;
  days: number;
  /** The sum of each action's share: its tick, its amount or its days. */
  shares: number;
}

const none = (): Progress => ({ done: 0, total: 0, habits: 0, daysDone: 0, days: 0, shares: 0 });
const sums = ['done', 'total', 'habits', 'daysDone', 'days', 'shares'] as const;

const progressIn = keptForViewer(({ actions }: Goal, viewer): Progress => {
  const progress = none();
  for (const action of actions) {
    if (action.repeat) {
      const { done, counted, planned } = habitRecord(action, viewer);
      progress.habits += 1;
      progress.daysDone += done.length;
      progress.days += counted;
      progress.shares += done.length / (planned.length || 1);
      continue;
    }
    progress.total += 1;
    const isDone = isFinished(action);
    progress.done += Number(isDone);
    if (isDone) progress.shares += 1;
    else if (isMeasured(action)) progress.shares += totalOf(action).total / (action.quantity ?? 1);
  }
  return progress;
});

export function progressOf(goals: Goal[], viewer: Viewer): Progress {
  const whole = none();
  for (const goal of goals) {
    const part = progressIn(goal, viewer);
    for (const sum of sums) whole[sum] += part[sum];
  }
  return whole;
}

export function fractionOf({ shares, total, habits }: Progress): number {
  return shares / (total + habits || 1);
}

export function progressText(
  { done, total, habits, daysDone, days }: Progress,
  i18n: I18n,
): string {
  const lines = [
    ...(total ? [msg`Actions done: ${done} of ${total}`] : []),
    ...(habits && (days || !total) ? [msg`Habit days done: ${daysDone} of ${days}`] : []),
  ];
  return lines.map((line) => i18n._(line)).join(' · ') || i18n._(msg`No actions yet`);
}
