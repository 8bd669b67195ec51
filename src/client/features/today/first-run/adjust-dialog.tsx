import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { newId } from '#client/data/device.ts';
import { errorText } from '#client/data/error-text.ts';
import { useCommands } from '#client/data/use-commands.ts';
import { todayNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { FieldError, TextField } from '#client/ui/text-field.tsx';
import { checkText, type FieldSchema } from '#client/widgets/documents/check-text.ts';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { AppError, attempt } from '#domain/app-error.ts';
import { rhythms } from '#domain/catalogue/starter-goals.ts';
import { createPlan } from '#domain/plans/commands.ts';
import { actionFields } from '#domain/plans/plan.ts';
import {
  aspectsOf,
  type ChosenAction,
  type ChosenGoal,
  repeats,
  rhythmLabels,
} from '#domain/today/first-run.ts';
import styles from './first-run.module.css';

const habitRhythms = rhythms.filter((rhythm) => repeats[rhythm]);

function faultOf<T>(schema: FieldSchema<T>, text: string, label: string): string | undefined {
  const read = attempt(() => checkText(schema, text, label));
  return read instanceof AppError ? errorText(read) : undefined;
}

interface ActionFieldsProps {
  action: ChosenAction;
  showsFaults: boolean;
  onChange: (changes: Partial<ChosenAction>) => void;
}

function ActionFields({ action, showsFaults, onChange }: ActionFieldsProps): ReactElement {
  const { t } = useLingui();
  const { isTaken, name, rhythm, quantity, unit } = action;
  const labels = { name: t`Action name`, quantity: t`Quantity` };
  const fault = (field: 'name' | 'quantity'): string | undefined =>
    showsFaults && isTaken
      ? faultOf<unknown>(actionFields[field], action[field] ?? '', labels[field])
      : undefined;
  return (
    <div role="group" aria-label={name} className={styles.action}>
      <Checkbox
        label={t`Include ${name}`}
        hideLabel
        checked={isTaken}
        onChange={(isTaken) => onChange({ isTaken })}
      />
      <fieldset disabled={!isTaken}>
        <TextField
          label={labels.name}
          hideLabel
          autoComplete="off"
          value={name}
          error={fault('name')}
          onChange={({ target }) => onChange({ name: target.value })}
        />
        {repeats[rhythm] && (
          <Select
            label={t`How often`}
            hideLabel
            value={rhythm}
            onChange={({ target }) => onChange({ rhythm: habitRhythms[target.selectedIndex] })}
          >
            {habitRhythms.map((one) => (
              <option key={one} value={one}>
                {t(rhythmLabels[one])}
              </option>
            ))}
          </Select>
        )}
        {quantity !== null && (
          <div className={styles.quantity}>
            <TextField
              label={labels.quantity}
              hideLabel
              inputMode="decimal"
              value={quantity}
              error={fault('quantity')}
              onChange={({ target }) => onChange({ quantity: target.value })}
            />
            <bdi>{unit}</bdi>
          </div>
        )}
      </fieldset>
    </div>
  );
}

interface AdjustDialogProps {
  chosen: ChosenGoal[];
  /** Undefined once they have become a plan. */
  onChange: (chosen: ChosenGoal[] | undefined) => void;
  onClose: () => void;
}

/** Lets her fit the chosen goals to herself, and makes a plan of them. */
export function AdjustDialog({ chosen, onChange, onClose }: AdjustDialogProps): ReactElement {
  const { t } = useLingui();
  const { submit, run } = useCommands();
  const navigate = useNavigate();
  const [error, setError] = useState<string>();

  function change(goal: ChosenGoal, at: number, changes: Partial<ChosenAction>): void {
    const actions = goal.actions.map((one, place) => (place === at ? { ...one, ...changes } : one));
    onChange(chosen.map((one) => (one === goal ? { ...goal, actions } : one)));
  }
  function start(): void {
    const aspects = aspectsOf(chosen, todayNow(), newId);
    const refusal = attempt(() => submit(createPlan, { id: newId(), name: t`My goals`, aspects }));
    if (refusal instanceof AppError) {
      const isInField = refusal.code === 'invalid';
      return setError(isInField ? t`Check the fields marked above.` : errorText(refusal));
    }
    onChange(undefined);
    run(setPreferences, { started: true });
    void navigate({ to: '/portal', replace: true }).then(() => scrollTo(0, 0));
  }
  return (
    <Dialog title={t`Make them yours`} onClose={onClose}>
      <Form onSubmit={start}>
        <Hint>
          <Trans>Small is best. You can change all of this later.</Trans>
        </Hint>
        {chosen.map((goal) => (
          <section key={goal.id} aria-label={goal.name} className={styles.goal}>
            <h3>
              <bdi>{goal.name}</bdi>
            </h3>
            {goal.actions.map((action, at) => (
              <ActionFields
                key={at}
                action={action}
                showsFaults={Boolean(error)}
                onChange={(changes) => change(goal, at, changes)}
              />
            ))}
          </section>
        ))}
        <div className={styles.start}>
          {error && <FieldError>{error}</FieldError>}
          <Button type="submit" variant="primary">
            <Trans>Start today</Trans>
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
