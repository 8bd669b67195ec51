import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { Archive, CirclePlay, ListOrdered, Pointer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Dialog } from '#client/ui/dialog.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { HealingPage } from '../healing-page.tsx';
import { Hand, Person } from '../person.tsx';
import styles from './choices.module.css';

function TherapyDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={t`Thought field therapy`} onClose={onClose}>
      <Tiles
        tiles={[
          {
            to: '/content/communication/healingguide/tapping',
            icon: Pointer,
            label: t`Tap chart`,
            hint: t`Where each point is`,
          },
          {
            to: '/content/communication/healingguide/9g',
            icon: ListOrdered,
            label: t`Nine-gamut`,
            hint: t`Nine short steps, while you tap`,
          },
          {
            to: '/content/communication/healingguide/session',
            icon: CirclePlay,
            label: t`Start a session`,
            hint: t`Guided, one point at a time`,
          },
          {
            to: '/content/communication/healingguide/archiveSessions',
            icon: Archive,
            label: t`Session archive`,
            hint: t`Notes and progress, for your eyes only`,
          },
        ]}
      />
    </Dialog>
  );
}

export function GuideScreen(): ReactElement {
  const { t } = useLingui();
  const [choosing, setChoosing] = useState(false);
  return (
    <HealingPage title={t`Healing guide`} intro={t`Begin with the body, or with a feeling.`}>
      <div className={styles.choices}>
        <Link to="/content/communication/healingguide/symptoms">
          <svg viewBox="0 0 300 260" aria-hidden>
            <Person gender="male" />
            <g transform="translate(100 14)">
              <Person gender="female" />
            </g>
          </svg>
          <strong>
            <Trans>Symptoms</Trans>
          </strong>
          <small>
            <Trans>Find kind words for what your body feels</Trans>
          </small>
        </Link>
        <button type="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          <svg viewBox="-62 -3 234 203" aria-hidden>
            <Hand />
            <circle className={styles.ripple} cx="77" cy="106" r="9" />
            <circle className={styles.ripple} cx="77" cy="106" r="22" />
          </svg>
          <strong>
            <Trans>Thought field therapy</Trans>
          </strong>
          <small>
            <Trans>Tap a few points while you hold a feeling in mind</Trans>
          </small>
        </button>
      </div>
      {choosing && <TherapyDialog onClose={() => setChoosing(false)} />}
    </HealingPage>
  );
}
