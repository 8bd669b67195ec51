import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { Card, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { Page } from '#client/ui/page.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { affirmationItems } from '#domain/catalogue/affirmation.ts';
import { healingItems } from '#domain/catalogue/healing.ts';
import { libraryItems } from '#domain/catalogue/library.ts';
import { listeningItems } from '#domain/catalogue/listening.ts';
import { starterGoalItems } from '#domain/catalogue/starter-goals.ts';
import { textItems } from '#domain/catalogue/texts.ts';
import admin from '../admin.module.css';
import { kindLabel } from '../labels.ts';
import styles from './catalogue.module.css';
import { useEntries } from './use-entries.ts';

export function CatalogueScreen(): ReactElement {
  const { t } = useLingui();
  const read = useEntries();
  const areas: [string, readonly { entries: { kind: { literal: string } } }[]][] = [
    [t`Listening`, listeningItems],
    [t`Affirmation`, affirmationItems],
    [t`Healing guide`, healingItems],
    [t`Training and learning`, libraryItems],
    [t`Texts and tutorials`, [...textItems, ...starterGoalItems]],
  ];
  const countOf = (kind: string): number =>
    read.data?.filter(({ item, deleted }) => item.kind === kind && !deleted).length ?? 0;
  return (
    <Page
      title={t`Catalogue`}
      intro={t`All that customers listen to, watch and read. A change reaches each device at its next sync.`}
    >
      {(!read.data || read.error) && <LoadState read={read} />}
      {read.data && (
        <div className={styles.areas}>
          {areas.map(([title, schemas]) => (
            <Card key={title}>
              <h2>{title}</h2>
              <Rows>
                {schemas.map(
                  ({
                    entries: {
                      kind: { literal: kind },
                    },
                  }) => (
                    <li key={kind}>
                      <Link to="/admin/catalogue/$kind" params={{ kind }} className={admin.grow}>
                        {kindLabel(kind)}
                      </Link>
                      <Badge>
                        <Digits>{countOf(kind)}</Digits>
                      </Badge>
                    </li>
                  ),
                )}
              </Rows>
            </Card>
          ))}
        </div>
      )}
    </Page>
  );
}
