import { Trans } from '@lingui/react/macro';
import { Copy, Send, Siren, Sparkles } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { copyText } from '#client/ui/copy-text.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { useAffirm } from '#client/widgets/affirmation/use-affirm.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { pointsOf } from '#domain/catalogue/shown.ts';
import { CareNote } from '../care-note.tsx';
import styles from './symptoms.module.css';

function Affirmations({ phrases }: { phrases: string[] }): ReactElement {
  const { sendIntention, flash } = useAffirm();
  const [ticked, setTicked] = useState<string[]>([]);
  const picked = phrases.filter((phrase) => ticked.includes(phrase));
  const chosen = picked.length > 0 ? picked : phrases;
  const tick = (phrase: string, on: boolean): void =>
    setTicked(on ? [...ticked, phrase] : ticked.filter((other) => other !== phrase));
  return (
    <>
      <Stack tight>
        <h3>
          <Trans>Affirmations</Trans>
        </h3>
        <Hint>
          <Trans>Tick the ones that you want, or none to use them all.</Trans>
        </Hint>
        <ul className={styles.affirmations}>
          {phrases.map((phrase, at) => (
            <li key={at}>
              <Checkbox
                label={phrase}
                checked={picked.includes(phrase)}
                onChange={(on) => tick(phrase, on)}
              />
            </li>
          ))}
        </ul>
      </Stack>
      <Row className={styles.actions}>
        <Button icon={Copy} onClick={() => void copyText(chosen.join('\n'))}>
          <Trans>Copy</Trans>
        </Button>
        <Button icon={Sparkles} onClick={() => flash(chosen)}>
          <Trans>Subliminal</Trans>
        </Button>
        <Button
          variant="primary"
          icon={Send}
          onClick={() => sendIntention({ text: chosen.join(' ') })}
        >
          <Trans>Send as an intention</Trans>
        </Button>
      </Row>
    </>
  );
}

/** The condition that the address names, if it names one. */
export function ConditionDialog(): ReactElement | null {
  const locale = useLocale();
  const { open: openId, close } = useOpened();
  const condition = itemsOf(useCatalogue(), 'condition').find(({ id }) => id === openId);
  if (!condition) return null;
  const { name, description, emergency, affirmations, supplements } = condition;
  const phrases = pointsOf(affirmations[locale]);
  return (
    <Dialog title={name[locale]} onClose={close}>
      <p>{description[locale]}</p>
      {emergency[locale] && (
        <Notice tone="warning" icon={Siren}>
          <strong>
            <Trans>Seek emergency care now for:</Trans>
          </strong>
          <p>{emergency[locale]}</p>
        </Notice>
      )}
      {phrases.length > 0 && <Affirmations key={condition.id} phrases={phrases} />}
      {supplements[locale] && (
        <Stack tight>
          <h3>
            <Trans>About supplements</Trans>
          </h3>
          <SafeHtml html={supplements[locale]} />
        </Stack>
      )}
      <CareNote />
    </Dialog>
  );
}
