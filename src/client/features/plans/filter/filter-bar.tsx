import { Trans, useLingui } from '@lingui/react/macro';
import { FunnelX } from 'lucide-react';
import {
  type ChangeEvent,
  memo,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { Button } from '#client/ui/button.tsx';
import { DateField } from '#client/ui/date-field.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { isFiltering, type PlanFilter, readFilter } from '#domain/plans/filter.ts';
import styles from './filter-bar.module.css';

/** Typing reaches the address after a pause: browsers limit how often a page may change it. */
const PAUSE_MS = 200;

function isSame(a: PlanFilter, b: PlanFilter): boolean {
  return JSON.stringify(readFilter(a)) === JSON.stringify(readFilter(b));
}

interface FilterBarProps {
  filter: PlanFilter;
  onChange: (filter: PlanFilter) => void;
}

export const FilterBar = memo(function FilterBar({
  filter,
  onChange,
}: FilterBarProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState(filter);
  // `sent` tells this bar's own change, which may arrive late, from one made elsewhere.
  const [sent, setSent] = useState(filter);
  const [seen, setSeen] = useState(filter);
  if (seen !== filter) {
    setSeen(filter);
    setSent(filter);
    if (!isSame(filter, sent)) setTyped(filter);
  }
  const send = useEffectEvent(() => {
    if (isSame(typed, filter)) return;
    setSent(typed);
    onChange(readFilter(typed));
  });
  useEffect(() => {
    const timer = setTimeout(send, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const bind = (field: keyof PlanFilter) => ({
    value: typed[field] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setTyped({ ...typed, [field]: target.value }),
  });
  const bindDate = (field: keyof PlanFilter) => ({
    ...bind(field),
    onClear: () => setTyped({ ...typed, [field]: '' }),
  });
  return (
    <div role="search" aria-label={t`Filter`} className={styles.bar}>
      <TextField label={t`Search actions`} type="search" {...bind('search')} />
      <TextField label={t`Filter by executor`} autoComplete="off" {...bind('executor')} />
      <DateField label={t`Starts on or after`} {...bindDate('startDate')} />
      <DateField label={t`Ends on or before`} {...bindDate('endDate')} />
      <Button
        variant="quiet"
        icon={FunnelX}
        disabled={!isFiltering(typed)}
        onClick={() => setTyped({})}
      >
        <Trans>Reset the filter</Trans>
      </Button>
    </div>
  );
});
