import voice from '#content/demo/voice.wav?inline';
import { WAV } from '#domain/listening/endless/wav.ts';
import { findUpload, saveUpload } from '../features/uploads/store.ts';
import type { Services } from '../services.ts';

/** As `content/demo/sound.json` names it. */
const id = '7d1c5b0e-4a6f-4c39-9e52-0b8f3a6d2c41';

/** The file of the member's sample recording. */
export async function addSampleVoice(services: Services, ownerId: string): Promise<void> {
  if (await findUpload(services.db, id)) return;
  const bytes = Buffer.from(voice.slice(voice.indexOf(',') + 1), 'base64');
  await saveUpload(services, { id, ownerId, purpose: 'voice', type: WAV }, bytes);
}
