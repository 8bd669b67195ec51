import type { Bilingual } from '../../catalogue/bilingual.ts';
import { matching } from '../../search/find.ts';
import { sceneUrl } from './scene-url.ts';

export interface Scene {
  url: string;
  name: Bilingual;
  /** More words that find it. Both languages are searched at once, so these are not messages. */
  words: Bilingual;
}

function scene(slug: string, en: string, ar: string, enWords: string, arWords: string): Scene {
  return { url: sceneUrl(slug), name: { en, ar }, words: { en: enWords, ar: arWords } };
}

/** The built-in pictures, which are part of the app and so always at hand. */
export const gallery: Scene[] = [
  scene(
    'dawn',
    'Dawn',
    'الفجر',
    'sunrise morning hills hope nature',
    'الشروق الشمس الصباح التلال الأمل الطبيعة',
  ),
  scene(
    'dunes',
    'Dunes',
    'الكثبان',
    'desert sand sun travel nature',
    'الصحراء الرمال الشمس السفر الطبيعة',
  ),
  scene(
    'night',
    'Night sky',
    'سماء الليل',
    'stars moon dream calm',
    'النجوم القمر الهلال الحلم الهدوء',
  ),
  scene(
    'sea',
    'Sea',
    'البحر',
    'ocean waves water boat travel calm',
    'المحيط الموج الماء القارب السفر الهدوء',
  ),
  scene(
    'peaks',
    'Peaks',
    'القمم',
    'mountains summit success climb nature',
    'الجبال الجبل القمة النجاح الصعود الطبيعة',
  ),
  scene(
    'garden',
    'Garden',
    'الحديقة',
    'leaves plants flowers growth health',
    'الأوراق النبات الزهور النمو الصحة',
  ),
  scene(
    'lattice',
    'Lattice',
    'الزخرفة',
    'pattern geometry stars tiles',
    'النقش الهندسة النجوم الفسيفساء',
  ),
  scene(
    'forest',
    'Forest',
    'الغابة',
    'trees mist green nature',
    'الأشجار الشجرة الضباب الأخضر الطبيعة',
  ),
  scene('paper', 'Notebook', 'الدفتر', 'paper plain simple study', 'الورق البساطة الدراسة'),
  scene(
    'city',
    'City',
    'المدينة',
    'skyline work business money home',
    'الأبراج العمل التجارة المال البيت',
  ),
  scene('road', 'Road', 'الطريق', 'path journey future fields', 'المسار الرحلة المستقبل الحقول'),
  scene(
    'balloons',
    'Balloons',
    'المناطيد',
    'sky flying freedom travel clouds',
    'السماء الطيران الحرية السفر الغيوم',
  ),
];

/** Those that any of the words finds, or all of them for no words. */
export function searchGallery(query: string): Scene[] {
  const words = query.trim().split(/\s+/);
  const found = words.flatMap((word) => matching(gallery, word, (one) => [one.name, one.words]));
  return gallery.filter((one) => found.includes(one));
}
