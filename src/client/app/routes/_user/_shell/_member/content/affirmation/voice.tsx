import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { VoiceScreen } from '#client/features/affirmation/voice/voice-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/affirmation/voice')({
  validateSearch: v.object({ phrase: v.fallback(v.optional(v.string()), undefined) }),
  component: VoiceScreen,
});
