import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { Eye, EyeOff, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Menu } from '#client/ui/menu.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { useSortableRow } from '#client/ui/sortable.tsx';
import {
  dependantsOf,
  type Entry,
  isSame,
  isSuperseded,
  referencesIn,
  titleOf,
} from '#domain/admin/entry.ts';
import admin from '../admin.module.css';
import styles from './catalogue.module.css';
import { InUseDialog } from './in-use-dialog.tsx';
import { useItemActions } from './use-item-actions.ts';

export function ItemRow({ entry, entries }: { entry: Entry; entries: Entry[] }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { item, hidden } = entry;
  const { kind, id } = item;
  const name = titleOf(item)[locale];
  const { rowProps, handle, moves } = useSortableRow(id, name);
  const { setHidden, remove } = useItemActions();
  const [asking, setAsking] = useState(false);
  const homes = referencesIn(item).map((key) => entries.find((each) => isSame(each.item, key)));
  const whyUnseen = [
    hidden && t`Hidden`,
    isSuperseded(entries, item) && t`Not in force`,
    homes.some((home) => !home || home.hidden || home.deleted) && t`Its category is not shown`,
    kind === 'wave' && !(item.imageUrl && item.categoryId) && t`Needs a picture and a category`,
  ].find(Boolean);
  const actions = [
    {
      label: hidden ? t`Show to customers` : t`Hide from customers`,
      icon: hidden ? Eye : EyeOff,
      run: () => setHidden(item, !hidden),
    },
    {
      label: t`Delete`,
      icon: Trash2,
      danger: true,
      run: () => (dependantsOf(entries, item).length ? setAsking(true) : remove(item)),
    },
  ];
  return (
    <li {...rowProps} aria-label={name} className={styles.item}>
      {handle}
      {'imageUrl' in item && item.imageUrl && <img src={item.imageUrl} alt="" loading="lazy" />}
      <Link to="/admin/catalogue/$kind/item/$id" params={{ kind, id }} className={admin.grow}>
        <bdi>{name}</bdi>
        {homes.map((home) => home && <Hint key={home.item.id}>{titleOf(home.item)[locale]}</Hint>)}
        {whyUnseen && <Badge tone="warning">{whyUnseen}</Badge>}
      </Link>
      <Menu label={t`Options for ${name}`} items={[...moves, ...actions]} />
      {asking && <InUseDialog entry={entry} entries={entries} onClose={() => setAsking(false)} />}
    </li>
  );
}
