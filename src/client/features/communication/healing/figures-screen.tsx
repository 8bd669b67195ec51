import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import { genders } from '#domain/communication/healing/body.ts';
import { HealingPage } from '../healing-page.tsx';
import { Person } from '../person.tsx';
import styles from './choices.module.css';

export function FiguresScreen(): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <HealingPage title={t`Symptoms`} intro={t`Choose a figure, and then the place that you feel.`}>
      <div className={styles.choices}>
        {genders.map((gender) => (
          <Link
            key={gender}
            to="/content/communication/healingguide/symptoms/$gender"
            params={{ gender }}
          >
            <svg viewBox="0 0 200 440" aria-hidden>
              <Person gender={gender} />
            </svg>
            <strong>{i18n._(bodyNames[gender])}</strong>
          </Link>
        ))}
      </div>
    </HealingPage>
  );
}
