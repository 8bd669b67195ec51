import { Store } from '#client/state/store.ts';
import type { Locale } from '#domain/locale.ts';

const hasSpeech = 'speechSynthesis' in window;

/** Most browsers list their voices only a while after they are first asked. */
export const voices = new Store(hasSpeech ? speechSynthesis.getVoices() : []);
if (hasSpeech) speechSynthesis.onvoiceschanged = () => voices.set(speechSynthesis.getVoices());

/** One of the device's own, which needs no network and sends the words nowhere. */
export function voiceFor(
  all: SpeechSynthesisVoice[],
  locale: Locale,
): SpeechSynthesisVoice | undefined {
  const own = all.filter(({ lang, localService }) => localService && lang.startsWith(locale));
  return own.find((voice) => voice.default) ?? own[0];
}

/**
 * Chrome on Android lists languages that are not installed, and then speaks English. There a voice
 * is trusted only for a language that the phone itself is set to.
 */
export function isTrusted(locale: Locale): boolean {
  return (
    !/\bAndroid\b/.test(navigator.userAgent) ||
    navigator.languages.some((language) => language.startsWith(locale))
  );
}

/** Resolves when the words are said, or have failed. Some voices never report their end. */
export function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  signal: AbortSignal,
): Promise<unknown> {
  const words = new SpeechSynthesisUtterance(text);
  Object.assign(words, { voice, lang: voice.lang, rate: 0.9 });
  signal.addEventListener('abort', () => speechSynthesis.cancel());
  return new Promise((resolve) => {
    words.onend = words.onerror = resolve;
    setTimeout(resolve, 3000 + 150 * text.length);
    speechSynthesis.speak(words);
  });
}
