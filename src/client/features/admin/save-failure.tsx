import { Trans, useLingui } from '@lingui/react/macro';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Row, Stack } from '#client/ui/layout.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { automaticFields, fieldsIn } from '#domain/admin/shape.ts';
import styles from './admin.module.css';
import type { Clash } from './use-edits.ts';

function valuesIn(value: unknown): unknown[] {
  if (typeof value !== 'object') return value === undefined || value === '' ? [] : [value];
  return Object.entries(fieldsIn(value)).flatMap(([name, inner]) =>
    automaticFields.includes(name) ? [] : valuesIn(inner),
  );
}

interface SaveFailureProps {
  save: Pick<UseMutationResult, 'isPending' | 'error' | 'reset'>;
  clashes: Clash[];
  labelOf: (name: string) => string;
}

/**
 * Why a form is not saved: its error, or else what another Admin saved in each field that this one
 * is changing, with the choice of which stays.
 */
export function SaveFailure({ save, clashes, labelOf }: SaveFailureProps): ReactNode {
  const { t } = useLingui();
  // Her own save reaches the form before its draft is cleared, and would look like another's.
  if (save.isPending || !clashes.length) return <Failure error={save.error} />;
  const choose = (choice: () => void) => (): void => {
    save.reset();
    choice();
  };
  return clashes.map(({ name, theirs, keepMine, takeTheirs }) => {
    const label = labelOf(name);
    const lines = valuesIn(theirs).map((value) =>
      typeof value === 'boolean' ? (value ? t`Yes` : t`No`) : String(value),
    );
    return (
      <Notice key={name} tone="warning">
        <Stack tight role="alert">
          <strong>
            <Trans>While you were editing, another Admin changed “{label}” to:</Trans>
          </strong>
          {(lines.length ? lines : ['—']).map((line, at) => (
            <div key={at} dir="auto" className={styles.message}>
              {/^<(p|h\d|ul|ol)>/.test(line) ? <SafeHtml html={line} /> : line}
            </div>
          ))}
          <Row>
            <Button onClick={choose(keepMine)}>{t`Keep my version`}</Button>
            <Button onClick={choose(takeTheirs)}>{t`Use their version`}</Button>
          </Row>
        </Stack>
      </Notice>
    );
  });
}
