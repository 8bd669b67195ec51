/** The short sounds that pace a practice. They lie over whatever the player has, and need a lit screen. */

import { setAudioSession } from './audio-session.ts';

let context: AudioContext | undefined;

/** Call it in a tap: a phone lets neither cues nor speech begin outside one. */
export function allowCues(): void {
  setAudioSession('playback');
  context ??= new AudioContext();
  void context.resume();
  if ('speechSynthesis' in window) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

/** A soft note that dies away. */
export function cue(hertz: number, seconds: number): void {
  if (!context) return;
  const now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: hertz });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, now).linearRampToValueAtTime(0.16, now + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, now + seconds);
  tone.connect(level).connect(context.destination);
  tone.start(now);
  tone.stop(now + seconds);
}
