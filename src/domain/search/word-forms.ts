import { fold } from '../folding.ts';

// All of this is about folded words, in which ة is ه and every alef is bare.

/** The particles and the article that Arabic joins to the front of a word. */
export const FRONT = '[وف]?(?:[بك]?ال|لل|[بكل])?';
/** Plurals, duals, pronouns and English endings. */
export const END = '(?:[تي]?ه|ت?[اي]ن|ي?ات|ون|ت?(?:ي|ك|نا|ها|هم)|اتي|ا|e?s|e?d|ing)?';

/** Plurals that no pattern below gives, each after its singular. */
const irregular = fold(`ألم آلام, مهمة مهام, خطة خطط, جهاز أجهزة, رسالة رسائل, نية نوايا, قصة قصص,
  كتاب كتب, قائمة قوائم, رؤية رؤى, أمنية أماني, يوم أيام, أسبوع أسابيع, شهر أشهر, سن أسنان, عين عيون,
  يد أيدي, أذن آذان, ساق سيقان, ذراع أذرع, ركبة ركب, صورة صور, قيمة قيم, نقطة نقاط, مشكلة مشاكل,
  طفل أطفال, صديق أصدقاء, دواء أدوية, سؤال أسئلة, موجة أمواج, مشروع مشاريع, فاتورة فواتير, مال أموال,
  tooth teeth, foot feet, child children, person people, life lives`)
  .split(',')
  .map((pair) => pair.trim().split(' '));

/** Each turns one number of a noun into the other: هدف and أهداف, درس and دروس, مقطع and مقاطع. */
const patterns: [RegExp, string][] = [
  [/^(..)(.)$/, 'ا$1ا$2'],
  [/^ا(..)ا(.)$/, '$1$2'],
  [/^(.[^اوي])(.)$/, '$1و$2'],
  [/^(..)و(.)$/, '$1$2'],
  [/^(م.)([^ا].)ه?$/, '$1ا$2'],
  [/^(م.)ا(..)$/, '$1$2'],
];

export const isArabic = (word: string): boolean => /\p{sc=Arabic}/u.test(word);

export function withoutArticle(word: string): string {
  // «آلام», «ألوان» and «التهاب» only seem to have one.
  return word.replace(
    /^(?:[وفبك]?ال|لل)(?=.{3}|يد$|سن$|فم$|فك$|نت$|حب$)(?!وان$|غاء$|تهاب|تزام)/,
    '',
  );
}

/** An ending and what it may have replaced. "Plane" must not become "plan", nor "notes" "not". */
const englishEndings: [RegExp, string][] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.(?:[sxzo]|[cs]h))es$/, ''],
  [/(?<=..)ie[sd]$/, 'y'],
  [/(?<=...)(?:ing|ed)$/, ''],
  [/(?<=...)(?:ing|ed)$/, 'e'],
  [/(?<=..)([^aeiouls])\1(?:ing|ed)$/, '$1'],
];

/** With the forms that change the word's last letter, which `END` cannot give. */
function englishStems(word: string): string[] {
  const stems = englishEndings.map(([ending, was]) => word.replace(ending, was));
  return [word, ...stems].flatMap((stem) => [
    stem,
    stem.replace(/(?<=..)y$/, 'ies'),
    stem.replace(/(?<=..)e$/, 'ing'),
  ]);
}

function arabicStems(word: string): string[] {
  const bare = withoutArticle(word);
  // A lone و or ب may be the word's own first letter, so the word is kept both ways.
  const starts = bare === word && /^[وبل].{4}/.test(word) ? [word, word.slice(1)] : [bare];
  return starts.flatMap((start) => {
    // So may a ت before an ending: «سيارتي» is from «سيارة», and «بيتي» from «بيت».
    const feminine = start.replace(/(?<=.[^ا])ت(?:ي|ك|نا|ها|ين|ان)$/, 'ه');
    const [stem = '', own = ''] = [feminine, start].map((form) =>
      form.replace(/(?<=...)(?:اتي|ات|ون|ين|ها|نا|ه|ي)$/, ''),
    );
    const plurals = patterns.flatMap(([one, other]) =>
      [start, stem].map((form) => form.replace(one, other)),
    );
    return [start, feminine, stem, own, ...plurals];
  });
}

/** What a word may be with no prefix or ending, in the singular and the plural. */
export function stemsOf(word: string): string[] {
  const stems = [word, ...(isArabic(word) ? arabicStems(word) : englishStems(word))];
  const others = irregular.filter((pair) => pair.some((form) => stems.includes(form)));
  return [...new Set([...stems, ...others.flat()])];
}
