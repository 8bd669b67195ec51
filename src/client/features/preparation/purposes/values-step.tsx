import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { sameValue } from '#domain/documents/field-edits.ts';
import { chooseValues } from '#domain/preparation/purposes/commands.ts';
import type { Purpose } from '#domain/preparation/purposes/purpose.ts';
import { matrices } from '#domain/preparation/values/kind.ts';
import type { Matrix } from '#domain/preparation/values/matrix.ts';
import { spellList } from '#domain/preparation/wording.ts';
import styles from './purposes.module.css';

const HELD = 'held';

/** A purpose shows its top three values, so only a ranked matrix can be chosen. */
export function ValuesStep({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { run } = useCommands(doc.id);
  const { selectedValues, unranked } = doc.data;
  // The purpose keeps values and not their matrix, and two matrices may hold the same.
  const [lastId, setLastId] = useState<string>();
  const options = useDocuments(matrices).map(({ id, data }) => ({ id, ...data }));
  const isHeld = ({ values, ranked }: Matrix): boolean =>
    sameValue(values, selectedValues) && !(unranked && ranked);
  if (selectedValues && !options.some(isHeld)) {
    options.unshift({
      id: HELD,
      name: t`The values chosen before`,
      values: selectedValues,
      ranked: !unranked,
    });
  }
  const held = options.filter(isHeld);
  const chosen = held.find(({ id }) => id === lastId) ?? held[0];

  function choose(id: string, values: string[]): void {
    setLastId(id);
    run(chooseValues, { messageId: doc.id, selectedValues: values, was: { selectedValues } });
  }

  if (options.length === 0) {
    return (
      <ButtonLink to="/content/preparation/values" search={{ open: 'new' }}>
        <Trans>New matrix</Trans>
      </ButtonLink>
    );
  }
  return (
    <Stack role="radiogroup" aria-label={t`Values matrix`}>
      {options.map(({ id, name, values, ranked }) => (
        <label key={id} className={styles.matrix}>
          <input
            type="radio"
            name="matrix"
            disabled={!ranked}
            checked={id === chosen?.id}
            onChange={() => choose(id, values)}
          />
          <span>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <small>{ranked ? spellList(values.slice(0, 3), locale) : t`Not ranked yet`}</small>
          </span>
          {!ranked && id !== HELD && (
            <ButtonLink to="/content/preparation/values" search={{ open: id, view: 'rank' }}>
              <Trans>Rank it first</Trans>
            </ButtonLink>
          )}
        </label>
      ))}
    </Stack>
  );
}
