import { fold } from '../../folding.ts';
import { monthNames } from '../../month-names.ts';

// Phrases are matched against folded text, so the words here are folded too, and may be written as usual.

/** Words that each stand for a value. */
export interface Words {
  /** Matches any of them. */
  any: string;
  valueOf(word: string | undefined): number | undefined;
}

/** A pattern for any of these words, which are parted by commas. */
export function anyOf(list: string): string {
  const words = list.split(',').map((word) => fold(word).trim());
  return `(?:${words.sort((a, b) => b.length - a.length).join('|')})`;
}

function counted(lists: string[], first: number): Words {
  const values = new Map(
    lists.flatMap((list, at) =>
      list.split(',').map((word) => [fold(word).trim(), at + first] as const),
    ),
  );
  return { any: anyOf(lists.join()), valueOf: (word = '') => values.get(word) };
}

/** From Sunday. "Sun" and "Sat" are left out, since they are ordinary words. */
export const weekdays = counted(
  [
    'sunday, sundays, الأحد, أحد',
    'monday, mondays, mon, الاثنين, اثنين, الاتنين, اتنين',
    'tuesday, tuesdays, tue, tues, الثلاثاء, ثلاثاء, الثلاثا, التلات',
    'wednesday, wednesdays, wed, الأربعاء, أربعاء, الأربعا',
    'thursday, thursdays, thu, thur, thurs, الخميس, خميس',
    'friday, fridays, fri, الجمعة, جمعة',
    'saturday, saturdays, السبت, سبت',
  ],
  0,
);

export const months = counted(monthNames, 1);

export const hijriMonths = counted(
  [
    'muharram, محرم',
    'safar, صفر',
    'ربيع الأول',
    'ربيع الآخر, ربيع الثاني',
    'جمادى الأولى, جمادى الأول',
    'جمادى الآخرة, جمادى الثانية, جمادى الثاني',
    'rajab, رجب',
    'shaban, شعبان',
    'ramadan, رمضان',
    'shawwal, شوال',
    'ذو القعدة, ذي القعدة',
    'dhul hijjah, ذو الحجة, ذي الحجة',
  ],
  1,
);

const spelled = counted(
  [
    'a, an, one, واحد, واحدة, الواحدة',
    'two, الثانية',
    'three, ثلاث, ثلاثة, تلات, الثالثة',
    'four, أربع, أربعة, الرابعة',
    'five, خمس, خمسة, الخامسة',
    'six, ست, ستة, السادسة',
    'seven, سبع, سبعة, السابعة',
    'eight, ثمان, ثماني, ثمانية, الثامنة',
    'nine, تسع, تسعة, التاسعة',
    'ten, عشر, عشرة, العاشرة',
    'eleven, الحادية عشرة',
    'twelve, الثانية عشرة',
  ],
  1,
);

export const numbers: Words = {
  any: `(?:\\d{1,3}|${spelled.any})`,
  valueOf: (word) => spelled.valueOf(word) ?? (word ? Number(word) : undefined),
};

export const [DAY, WEEK, MONTH, YEAR] = [0, 1, 2, 3];

export const units = counted(
  [
    'day, days, يوم, يومًا, أيام',
    'week, weeks, أسبوع, أسبوعًا, أسابيع',
    'month, months, شهر, شهرًا, أشهر, شهور',
    'year, years, سنة, عام, عامًا, سنوات, سنين, أعوام',
  ],
  DAY,
);

/** Arabic says "two of them" in one word. */
const twoUnits = counted(['يومين', 'أسبوعين, fortnight', 'شهرين', 'سنتين, عامين'], DAY);

/** "3 days", "week", "other day" or «يومين». */
export const span = `(?:(?:(?<count>${numbers.any}|other) )?(?<unit>${units.any})|(?:a )?(?<two>${twoUnits.any}))`;

export function spanIn({ count, unit, two }: Record<string, string | undefined>): {
  count: number;
  unit: number;
} {
  return {
    count: two || count === 'other' ? 2 : (numbers.valueOf(count) ?? 1),
    unit: twoUnits.valueOf(two) ?? units.valueOf(unit) ?? DAY,
  };
}

/** After one of these, the name of a day is part of a title. */
const titleWords =
  anyOf(`the, a, of, about, last, black, good, cyber, easter, palm, ash, super, girl, since, from, like,
  سورة, صلاة, خطبة, سوق, غسل, ليلة, صيام, صوم, فضل, سنن, أذكار, دعاء, أخبار, حكمة, آية, درس, ورد, صحيفة, جريدة, مجلة,
  نهاية, بداية, طوال, عن, منذ, من, هذا, ذلك, نفس, مهام, خطة, جدول`);
export const notInTitle = `(?<!(?:^| )${titleWords} (?:يوم )?)`;

/** What has been read already, such as a time. */
export const READ = '\u2400';
/** The line ends here, but for what has been read. */
export const atEnd = `(?=(?: ${READ})*$)`;
/** At either end of the line, or beside something that has been read. */
export function standingApart(pattern: string): string {
  return `${notInTitle}(?:(?<=^|${READ} )|(?=(?:${pattern.replace(/\(\?<\w+>/g, '(?:')})(?:$| ${READ})))${pattern}`;
}
