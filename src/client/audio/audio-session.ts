declare global {
  interface Navigator {
    audioSession: { type: string };
  }
}

/** Without `playback` an iPhone's mute switch silences the app, and with it the microphone is refused. */
export function setAudioSession(type: 'playback' | 'play-and-record'): void {
  if ('audioSession' in navigator) navigator.audioSession.type = type;
}
