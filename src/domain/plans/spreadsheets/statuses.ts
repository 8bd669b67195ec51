import type { Locale } from '../../locale.ts';
import type { Cell } from './sheet.ts';
import { hasOddDigit, oneOf, plain } from './words.ts';

export const statusWords: Record<Locale, { complete: string; open: string }> = {
  en: { complete: 'Completed', open: 'Not Completed' },
  ar: { complete: 'مكتمل', open: 'غير مكتمل' },
};

/** What a status says of its row. `skip` leaves the row out. */
export const meanings = ['done', 'open', 'skip'] as const;
export type Meaning = (typeof meanings)[number];

const isComplete =
  oneOf(`completed, complete, done, finished, yes, y, true, achieved, closed, resolved,
  accomplished,
  مكتمل, مكتملة, اكتمل, منجز, منجزة, أنجز, تم, تمت, تم الإنجاز, تم التنفيذ, منتهي, نعم,
  منتهية, محقق, محققة, تحقق, مغلق, مغلقة, صواب`);

const isOpen = oneOf(`not completed, not complete, incomplete, uncompleted, not done, not started,
  not yet, no, n, false, open, to do, pending, waiting, in progress, ongoing, doing, on hold,
  blocked, planned, started, delayed, late, overdue, finish in 3 days, on track, off track, at risk, behind,
  deferred, postponed, paused, backlog, in review, review, past due, new, next, next up, up next, someday,
  active, scheduled, planning, ready, stuck, working on it, waiting on someone else, not achieved,
  غير مكتمل, غير مكتملة, لم يكتمل, غير منجز, غير منجزة, لم ينجز, لم يتم, لم يبدأ, لم تبدأ, لا,
  قيد التنفيذ, قيد الإنجاز, قيد الانتظار, جار, جاري, جاري التنفيذ, معلق, مؤجل, مخطط, مخطط له,
  متأخر, متأخرة, ينتهي خلال 3 أيام, مؤجلة, معلقة, مخطط لها, تنتهي خلال 3 أيام, قيد المراجعة, قيد العمل,
  جديد, جديدة, مفتوح, مفتوحة, متعثر, متعثرة, على المسار, غير محقق, لم يتحقق, خطأ`);

const tick = /[✓✔✅☑🗸🗹]/u;
/** An empty box, a negation, or any symbol but a tick or a cheer. */
const doubtsDone = /[[(] ?[\])]|^!|(?![✓✔✅☑🗸🗹🟢🟩👍🎉])\p{S}/u;

/**
 * Whether a status cell says that the action is done. A lone "x" could say either, and so could a
 * word beside a mark that disagrees with it, as in "☐ Done".
 */
export function readStatus(cell: Cell): boolean | undefined {
  const text = cell.type === 'number' ? `${cell.value * 100}%` : plain(cell.text);
  if (/[?؟]/.test(text) || hasOddDigit(cell.text)) return undefined;
  if (/^(1|100 ?[%٪]|[✓✔✅☑])$/u.test(text)) return true;
  if (/^(0|\d\d?([.,]\d+)? ?[%٪]|[✗✘❌☐])$/u.test(text)) return false;
  if (isComplete(text) && !doubtsDone.test(text)) return true;
  if (isOpen(text) && !tick.test(text)) return false;
  return undefined;
}
