import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Locale } from '#domain/locale.ts';

type Labels = Partial<Record<string, MessageDescriptor>>;

/** The catalogue's kinds. */
export const kindLabels: Labels = {
  solfeggio: msg`Solfeggio`,
  chakra: msg`Chakras`,
  waveCategory: msg`Wave categories`,
  wave: msg`Waves`,
  pureToneCategory: msg`Pure tone categories`,
  pureTone: msg`Pure tones`,
  otherSourceCategory: msg`Other source categories`,
  otherSource: msg`Other sources`,
  balance: msg`Balance gate`,
  manifestation: msg`Manifestation gate`,
  storyTrack: msg`Story music`,
  calibration: msg`Calibration videos`,
  intentionCategory: msg`Intention categories`,
  intention: msg`Suggested intentions`,
  subliminalCategory: msg`Subliminal categories`,
  subliminalPhrase: msg`Subliminal phrases`,
  subliminalAudio: msg`Subliminal recordings`,
  subliminalVideo: msg`Subliminal videos`,
  subliminalGuide: msg`Subliminal guide`,
  protection: msg`Clear and protect`,
  condition: msg`Symptoms`,
  therapyCase: msg`Therapy cases`,
  tapPoint: msg`Tap chart`,
  gamutStep: msg`Nine-gamut`,
  trainingCategory: msg`Training categories`,
  training: msg`Training`,
  learning: msg`Learning`,
  faq: msg`FAQ`,
  terms: msg`Terms and conditions`,
  description: msg`Introductions of screens`,
  tutorial: msg`Tutorial videos`,
  starterGoal: msg`Starter goals`,
};

/** The catalogue's fields, and the settings. */
export const fieldLabels: Labels = {
  name: msg`Name`,
  description: msg`Description`,
  colour: msg`Colour`,
  imageUrl: msg`Picture`,
  picture: msg`Picture`,
  gifUrl: msg`Animated picture`,
  audioUrl: msg`Audio file`,
  soundUrl: msg`Audio file`,
  url: msg`Video`,
  videoUrl: msg`Video`,
  captionsUrl: msg`Captions`,
  seconds: msg`Length in seconds, read from the file`,
  frequency: msg`Frequency in Hz`,
  beat: msg`Beat in Hz`,
  categoryId: msg`Category`,
  html: msg`Full text`,
  content: msg`Full text`,
  audioFilesText: msg`Text above the recordings`,
  benefits: msg`Benefits`,
  guides: msg`How to listen`,
  mediaFiles: msg`Recordings`,
  withMusicUrl: msg`Version with music`,
  musicFreeUrl: msg`Version without music`,
  question: msg`Question`,
  answer: msg`Answer`,
  isSalMagicFAQ: msg`It is about pure tones and other sources`,
  version: msg`Version number`,
  updatedAt: msg`Date of the last change`,
  createdAt: msg`Date of publication`,
  gender: msg`Shown for`,
  organ: msg`Part of the body`,
  emergency: msg`Signs that call for care at once`,
  affirmations: msg`Affirmations`,
  supplements: msg`Food and habits`,
  sequence: msg`Points to tap`,
  symbol: msg`Point`,
  place: msg`Where it is`,
  lecturerName: msg`Lecturer`,
  spoken: msg`Words to show and speak, one step on each line`,
  speciality: msg`Speciality`,
  aspect: msg`Aspect`,
  icon: msg`Icon`,
  actions: msg`Actions`,
  rhythm: msg`How often`,
  quantity: msg`Quantity`,
  unit: msg`Unit`,
  days: msg`Days to finish it in`,
  feminine: msg`Feminine form in Arabic, if it differs`,
  brandName: msg`Brand name`,
  logoUrl: msg`Logo`,
  landingUrl: msg`Landing site`,
  supportUrl: msg`Support chat link`,
  shopUrl: msg`Shop link`,
  bankInstructions: msg`Bank instructions`,
  redirectOrigins: msg`Trusted sites`,
};

const say = (label: MessageDescriptor | undefined, name: string): string =>
  label ? i18n._(label) : name;

export const kindLabel = (name: string): string => say(kindLabels[name], name);
export const fieldLabel = (name: string): string => say(fieldLabels[name], name);

export function inLanguage(label: string, locale: Locale): string {
  return i18n._(locale === 'ar' ? msg`${label} in Arabic` : msg`${label} in English`);
}
