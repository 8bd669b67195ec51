import { Trans, useLingui } from '@lingui/react/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { IconButton } from '#client/ui/button.tsx';
import { Grid, Stack } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import { type Condition, CONDITIONS_PER_PAGE } from '#domain/communication/healing/conditions.ts';
import styles from './symptoms.module.css';

export function ConditionList({ conditions }: { conditions: Condition[] }): ReactElement {
  const { t, i18n } = useLingui();
  const locale = useLocale();
  const { show } = useOpened();
  return (
    <Grid aria-label={t`Conditions`}>
      {conditions.map(({ id, name, description, organ }) => (
        <li key={id}>
          <button
            type="button"
            aria-haspopup="dialog"
            className={styles.condition}
            onClick={() => show(id)}
          >
            <strong>{name[locale]}</strong>
            <Badge>{i18n._(bodyNames[organ])}</Badge>
            <small>{description[locale]}</small>
          </button>
        </li>
      ))}
    </Grid>
  );
}

/** Give it a new key to go back to the first page. */
export function ConditionPages({ conditions }: { conditions: Condition[] }): ReactElement {
  const { t } = useLingui();
  const [wanted, setWanted] = useState(1);
  const pages = Math.ceil(conditions.length / CONDITIONS_PER_PAGE);
  const page = Math.min(wanted, pages);
  const end = page * CONDITIONS_PER_PAGE;
  return (
    <Stack>
      <ConditionList conditions={conditions.slice(end - CONDITIONS_PER_PAGE, end)} />
      <div className={styles.pager}>
        <IconButton
          icon={ChevronLeft}
          label={t`Previous page`}
          variant="secondary"
          disabled={page === 1}
          onClick={() => setWanted(page - 1)}
        />
        <p role="status">
          <Trans>
            Page {page} of {pages}
          </Trans>
        </p>
        <IconButton
          icon={ChevronRight}
          label={t`Next page`}
          variant="secondary"
          disabled={page === pages}
          onClick={() => setWanted(page + 1)}
        />
      </div>
    </Stack>
  );
}
