import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '#client/i18n/format-number.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Row } from '#client/ui/layout.tsx';
import type { Mission } from '#domain/preparation/missions/mission.ts';
import { Part } from '../part.tsx';
import { DueLine } from './due-line.tsx';

export function FinancialGoal({ mission }: { mission: Mission }): ReactElement | null {
  const { t } = useLingui();
  const locale = useLocale();
  const { financialGoal, financialAmount, financialDate } = mission;
  if (!financialGoal && financialAmount === null) return null;
  return (
    <Part title={t`Financial goal`}>
      <Row>
        {financialGoal && (
          <p>
            <bdi>{financialGoal}</bdi>
          </p>
        )}
        {financialAmount !== null && <strong>{formatNumber(financialAmount, locale)}</strong>}
      </Row>
      {financialDate && <DueLine dueDate={financialDate} />}
    </Part>
  );
}
