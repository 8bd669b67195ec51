import { Trans, useLingui } from '@lingui/react/macro';
import {
  BookMarked,
  BookOpen,
  Briefcase,
  Check,
  Footprints,
  GlassWater,
  GraduationCap,
  House,
  Languages,
  type LucideIcon,
  Moon,
  Users,
  Wallet,
  Wind,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import * as v from 'valibot';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useSharedDraft } from '#client/data/use-draft.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { useDockSize } from '#client/ui/dock-size.ts';
import { Hint } from '#client/ui/layout.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import type { GoalIcon } from '#domain/catalogue/starter-goals.ts';
import { choose, chosenGoal } from '#domain/today/first-run.ts';
import { AdjustDialog } from './adjust-dialog.tsx';
import styles from './first-run.module.css';

const icons: Record<GoalIcon, LucideIcon> = {
  walk: Footprints,
  book: BookOpen,
  scripture: BookMarked,
  savings: Wallet,
  sleep: Moon,
  family: Users,
  study: GraduationCap,
  water: GlassWater,
  language: Languages,
  breath: Wind,
  home: House,
  work: Briefcase,
};

const draftShape = v.array(chosenGoal);

/** The starter goals to choose from, and then to adjust. `otherWay` stands beside Continue. */
export function GoalPicker({ otherWay }: { otherWay?: ReactNode }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const dock = useDockSize();
  const goals = itemsOf(useCatalogue(), 'starterGoal');
  const [chosen = [], setChosen] = useSharedDraft('starter-goals', draftShape);
  const [isAdjusting, setAdjusting] = useState(false);
  return (
    <div className={styles.picker}>
      <CatalogueGate>
        {goals.length === 0 && <Hint>{t`There are no starter goals.`}</Hint>}
        <ul className={styles.goals}>
          {goals.map((goal) => {
            const others = chosen.filter(({ id }) => id !== goal.id);
            const isChosen = others.length < chosen.length;
            const Icon = isChosen ? Check : icons[goal.icon];
            return (
              <li key={goal.id}>
                <button
                  type="button"
                  aria-pressed={isChosen}
                  onClick={() => setChosen(isChosen ? others : [...chosen, choose(goal, locale)])}
                >
                  <Icon /> {goal.name[locale]}
                </button>
              </li>
            );
          })}
        </ul>
      </CatalogueGate>
      <div className={styles.foot} style={dock} data-stuck={chosen.length > 0}>
        <Button variant="primary" disabled={chosen.length === 0} onClick={() => setAdjusting(true)}>
          <Trans>Continue</Trans>
        </Button>
        {otherWay}
      </div>
      {isAdjusting && chosen.length > 0 && (
        <AdjustDialog chosen={chosen} onChange={setChosen} onClose={() => setAdjusting(false)} />
      )}
    </div>
  );
}
