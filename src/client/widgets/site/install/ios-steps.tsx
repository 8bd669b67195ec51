import { Trans } from '@lingui/react/macro';
import { Share, Smartphone, SquarePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './ios-steps.module.css';

/** iOS has no install prompt, so the steps are spelled out. */
export function IosSteps(): ReactElement {
  return (
    <ol className={styles.steps}>
      <li>
        <Share /> <Trans>Tap Share in Safari’s toolbar.</Trans>
      </li>
      <li>
        <SquarePlus /> <Trans>Choose “Add to Home Screen”.</Trans>
      </li>
      <li>
        <Smartphone /> <Trans>Open Masar from the home screen, sign in, and download there.</Trans>
      </li>
    </ol>
  );
}
