import { Trans, useLingui } from '@lingui/react/macro';
import { Play, Square, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Card, Hint } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { durations, periods } from '#domain/affirmation/active-tools.ts';
import { type FlashChoices, togglePhrase } from '#domain/affirmation/flash-choices.ts';
import styles from './subliminal.module.css';

interface SettingsProps {
  choices: FlashChoices;
  state: 'incomplete' | 'ready' | 'playing';
  onChange: (choices: FlashChoices) => void;
  onPlayOrStop: () => void;
}

export function FlashSettings(props: SettingsProps): ReactElement {
  const { choices, state, onChange, onPlayOrStop } = props;
  const { t } = useLingui();
  const locale = useLocale();
  const inSeconds = <Ms extends number>(all: readonly Ms[]): { value: Ms; label: string }[] =>
    all.map((value) => ({ value, label: formatNumber(value / 1000, locale) }));
  const playing = state === 'playing';
  return (
    <Card aria-label={t`Flashing text`} className={styles.settings}>
      <h2>
        <Trans>Flashing text</Trans>
      </h2>
      <Hint>
        <Trans>Your phrases appear in turn over any screen of Masar, until you stop them.</Trans>
      </Hint>
      <ul aria-label={t`Chosen phrases`} className={styles.chosen}>
        {choices.phrases.map(({ text: name }) => (
          <li key={name}>
            <bdi>{name}</bdi>
            <IconButton
              icon={X}
              label={t`Remove ${name}`}
              onClick={() => onChange(togglePhrase(choices, { text: name }))}
            />
          </li>
        ))}
      </ul>
      <TextField
        type="color"
        label={t`Text colour`}
        value={choices.colour}
        onChange={({ target }) => onChange({ ...choices, colour: target.value })}
      />
      <Choice
        label={t`Seconds that a phrase shows`}
        value={choices.duration}
        options={inSeconds(durations)}
        onChange={(duration) => onChange({ ...choices, duration })}
      />
      <Choice
        label={t`Seconds between phrases`}
        value={choices.period}
        options={inSeconds(periods)}
        onChange={(period) => onChange({ ...choices, period })}
      />
      <Button
        variant="primary"
        icon={playing ? Square : Play}
        disabled={state === 'incomplete'}
        onClick={onPlayOrStop}
      >
        {playing ? t`Stop` : t`Play`}
      </Button>
      {state === 'incomplete' && (
        <Hint>
          <Trans>Choose at least one phrase, and both times.</Trans>
        </Hint>
      )}
    </Card>
  );
}
