import type { Locale } from '../../locale.ts';

interface NoteWording {
  opening(name: string, date: string): string;
  topSkills: string;
  topGoals: string;
  others(skills: string, goals: string): string;
  dated(goal: string, date: string): string;
  financial(goal: string): string;
  closing: string;
}

/**
 * These are not messages, since a stored note is compared with both languages and the app loads only
 * one. Rewording them would make every stored note look like its user's own words.
 */
export const noteWording: Record<Locale, NoteWording> = {
  en: {
    opening: (name, date) =>
      `This is my mission, “${name}”. I commit to it from today until ${date}.`,
    topSkills: 'I am growing three skills above all, each by work that I keep up:',
    topGoals: 'I give my best hours to three goals:',
    others: (skills, goals) =>
      `After these come my other skills: ${skills}; and my other goals: ${goals}.`,
    dated: (goal, date) => `${goal}, by ${date}`,
    financial: (goal) => `My financial goal: ${goal}.`,
    closing: 'I read this mission every morning, and take a step towards it every day.',
  },
  ar: {
    opening: (name, date) => `هذه رسالتي، «${name}»، ألتزم بها من اليوم حتى ${date}.`,
    topSkills: 'أنمّي في نفسي ثلاث مهارات قبل غيرها، ولكلٍّ منها عمل أواظب عليه:',
    topGoals: 'وأمنح أفضل أوقاتي لثلاثة أهداف:',
    others: (skills, goals) => `ثم تأتي بقية مهاراتي: ${skills}؛ وبقية أهدافي: ${goals}.`,
    dated: (goal, date) => `${goal}، بحلول ${date}`,
    financial: (goal) => `هدفي المالي: ${goal}.`,
    closing: 'أقرأ رسالتي كل صباح، وأخطو نحوها خطوة كل يوم.',
  },
};
