import { type Locale, locales } from '../../locale.ts';
import { bulleted, spellDate, spellList, spellNumber } from '../wording.ts';
import { type Mission, type MissionGoal, topOf } from './mission.ts';
import { noteWording } from './note-wording.ts';

type Facts = Omit<Mission, 'note'>;

/** The financial goal in a line, with its amount and date if it has them. */
function financialLine(mission: Facts, locale: Locale): string {
  const { financialGoal, financialAmount, financialDate } = mission;
  const amount = financialAmount === null ? '' : spellNumber(financialAmount, locale);
  const goal = financialGoal && amount ? `${financialGoal} (${amount})` : (financialGoal ?? amount);
  if (!goal || !financialDate) return goal;
  return noteWording[locale].dated(goal, spellDate(financialDate, locale));
}

/** The note that a mission starts with. What the user typed stands in lists, where any grammar fits. */
export function missionNote(mission: Facts, locale: Locale): string {
  const wording = noteWording[locale];
  const rest = (entries: MissionGoal[]): string =>
    spellList(
      entries.flatMap((entry) => (entry.topThree ? [] : entry.name)),
      locale,
    );
  const financial = financialLine(mission, locale);
  return [
    wording.opening(mission.name, spellDate(mission.dueDate, locale)),
    bulleted(
      wording.topSkills,
      topOf(mission.skills).map((skill) => `${skill.name}: ${skill.property}`),
    ),
    bulleted(
      wording.topGoals,
      topOf(mission.goals).map((goal) => goal.name),
    ),
    wording.others(rest(mission.skills), rest(mission.goals)),
    financial && wording.financial(financial),
    wording.closing,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The language of a note that is as the app wrote it. Undefined for one in her own words. */
export function untouchedNoteLocale(mission: Mission): Locale | undefined {
  return locales.find(
    (locale) =>
      mission.note?.endsWith(noteWording[locale].closing) &&
      mission.note === missionNote(mission, locale),
  );
}

/** A note that she has not touched follows the other fields, in its own language. */
export function refreshNote(draft: Mission, before: Mission): void {
  const locale = draft.note === before.note && untouchedNoteLocale(before);
  if (locale) draft.note = missionNote(draft, locale);
}
