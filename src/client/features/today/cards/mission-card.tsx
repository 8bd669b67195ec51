import { Trans, useLingui } from '@lingui/react/macro';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatDate } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { CalendarDate } from '#domain/calendar-date.ts';
import { missions } from '#domain/preparation/missions/kind.ts';
import { currentMission, topOf } from '#domain/preparation/missions/mission.ts';
import styles from './side-card.module.css';
import { SideCard } from './side-card.tsx';
import { SideLink } from './side-link.tsx';

export function MissionCard({ today }: { today: CalendarDate }): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const mission = currentMission(useDocuments(missions), useWorkspace().account.userId, today);
  if (!mission) return null;
  const { name, goals, dueDate } = mission.data;
  const end = formatDate(dueDate, locale);
  return (
    <SideCard icon={Flag} title={t`Your mission’s top three`} programme="preparation">
      <SideLink href={missions.link(mission.id)} name={name}>
        <Trans>
          Until <bdi>{end}</bdi>
        </Trans>
      </SideLink>
      <ul className={styles.top}>
        {topOf(goals).map((goal, place) => (
          <li key={place}>
            <bdi>{goal.name}</bdi>
          </li>
        ))}
      </ul>
    </SideCard>
  );
}
