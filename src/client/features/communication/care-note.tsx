import { Trans } from '@lingui/react/macro';
import { Stethoscope } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './care-note.module.css';

/** Every screen of the healing guide and of the therapy carries it. */
export function CareNote(): ReactElement {
  return (
    <p role="note" className={styles.note}>
      <Stethoscope />
      <Trans>
        This is not medical care, and it does not diagnose or cure. In an emergency, call your local
        emergency number.
      </Trans>
    </p>
  );
}
