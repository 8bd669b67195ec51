import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { AgendaList } from '../agenda/agenda-list.tsx';
import { useAgenda } from '../agenda/use-agenda.ts';
import { useRowTools } from '../agenda/use-row-tools.tsx';
import styles from './review.module.css';

export function SlippingCard(): ReactElement {
  const { t } = useLingui();
  const { tools, kept, dialog } = useRowTools();
  const { agenda, reader, showMore } = useAgenda({ most: { delayed: 7 }, kept });
  const title = t`What is slipping`;
  return (
    <section aria-label={title} className={styles.slipping}>
      <h2>{title}</h2>
      <Hint>
        {agenda.delayed.total > 0 ? (
          <Trans>Plans change. Tick what is done, and give the rest a date that suits you.</Trans>
        ) : (
          <Trans>Nothing is past its date.</Trans>
        )}
      </Hint>
      <AgendaList
        label={title}
        onMore={() => showMore('delayed')}
        {...{ ...agenda.delayed, reader, tools }}
      />
      {dialog}
    </section>
  );
}
