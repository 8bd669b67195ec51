import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useToday } from '#client/data/use-now.ts';
import { DateField } from '#client/ui/date-field.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { Part } from '../part.tsx';
import styles from './missions.module.css';
import type { StepProps } from './use-wizard.ts';

export function FinancialFields({ state, change }: StepProps): ReactElement {
  const { t } = useLingui();
  const today = useToday();
  return (
    <Part title={t`A financial goal, if you have one`}>
      <TextField
        label={t`Financial goal`}
        placeholder={t`Example: Build an emergency fund`}
        autoComplete="off"
        value={state.financialGoal}
        onChange={({ target }) => change({ financialGoal: target.value })}
      />
      <div className={styles.pair}>
        <TextField
          label={t`Amount`}
          inputMode="decimal"
          autoComplete="off"
          value={state.financialAmount}
          onChange={({ target }) => change({ financialAmount: target.value })}
        />
        <DateField
          label={t`By when`}
          min={today}
          value={state.financialDate}
          onChange={({ target }) => change({ financialDate: target.value })}
          onClear={() => change({ financialDate: '' })}
        />
      </div>
    </Part>
  );
}
