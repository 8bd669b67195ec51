import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { Search, SearchX } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useId, useMemo, useRef, useState } from 'react';
import { Dialog } from '#client/ui/dialog.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { reveal } from '#client/ui/reveal.ts';
import { TextField } from '#client/ui/text-field.tsx';
import type { Entry } from '#domain/search/entry.ts';
import { excerptOf } from '#domain/search/excerpt.ts';
import { find } from '#domain/search/find.ts';
import { Result } from './result.tsx';
import styles from './search.module.css';
import { textOnPage } from './text-on-page.ts';
import { useIndexes } from './use-index.ts';

const MOST_LISTED = 20;

function Count({ listed, total }: { listed: number; total: number }): ReactElement {
  if (listed === total) return <Plural value={total} one="# result" other="# results" />;
  return (
    <Trans>
      The best {listed} of {total}. Add a word to narrow them.
    </Trans>
  );
}

export function SearchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const listId = useId();
  const list = useRef<HTMLUListElement>(null);
  const indexes = useIndexes();
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState(0);
  const {
    items: entries,
    total,
    terms,
  } = useMemo(() => find(indexes, query, MOST_LISTED), [indexes, query]);
  const active = Math.min(chosen, entries.length - 1);

  async function open(entry: Entry): Promise<void> {
    onClose();
    await navigate({ href: entry.href });
    const texts = [excerptOf(entry, terms)?.text ?? [], entry.title].flat();
    if (!entry.isExact) reveal(() => textOnPage(texts));
  }
  function onKeyDown(event: KeyboardEvent): void {
    const entry = entries[active];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!entry || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (!step) return void open(entry);
    const next = (active + step + entries.length) % entries.length;
    setChosen(next);
    list.current?.children[next]?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog title={t`Search`} onClose={onClose}>
      <div className={styles.search}>
        <TextField
          data-autofocus
          role="combobox"
          label={t`Search everything`}
          hideLabel
          placeholder={t`Search everything`}
          autoComplete="off"
          enterKeyHint="search"
          aria-autocomplete="list"
          aria-expanded={total > 0}
          aria-controls={listId}
          aria-activedescendant={total > 0 ? `${listId}-${active}` : undefined}
          value={query}
          onChange={({ target }) => {
            list.current?.scrollTo(0, 0);
            setQuery(target.value);
            setChosen(0);
          }}
          onKeyDown={onKeyDown}
        />
        <Hint role="status" className={total ? undefined : 'visually-hidden'}>
          {terms.length > 0 && <Count listed={entries.length} total={total} />}
        </Hint>
        <ul ref={list} id={listId} role="listbox" aria-label={t`Search`} hidden={!total}>
          {entries.map((entry, at) => (
            <Result
              key={entry.id}
              id={`${listId}-${at}`}
              aria-selected={at === active}
              entry={entry}
              terms={terms}
              onClick={() => void open(entry)}
            />
          ))}
        </ul>
        {terms.length === 0 && (
          <EmptyState icon={Search} title={t`Find anything, offline too`}>
            <Trans>
              Your plans and all that you have written, the tracks, the guide and the lessons.
            </Trans>
          </EmptyState>
        )}
        {terms.length > 0 && total === 0 && (
          <EmptyState icon={SearchX} title={t`Nothing matches`}>
            <Trans>Try fewer words, or other ones.</Trans>
          </EmptyState>
        )}
      </div>
    </Dialog>
  );
}
