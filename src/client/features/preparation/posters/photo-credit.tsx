import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { creditOf, UNSPLASH_LINK } from '#domain/preparation/posters/stock-photo.ts';

/** Unsplash requires it wherever one of its photos shows. Nothing for any other cover. */
export function PhotoCredit({
  url,
  className,
}: {
  url: string | null;
  className?: string;
}): ReactElement | null {
  const credit = url && creditOf(url);
  if (!credit) return null;
  const { name, link } = credit;
  return (
    <Hint className={className}>
      <Trans>
        Photo by{' '}
        <a href={link} target="_blank" rel="noreferrer">
          <bdi>{name}</bdi>
        </a>{' '}
        on{' '}
        <a href={UNSPLASH_LINK} target="_blank" rel="noreferrer">
          Unsplash
        </a>
      </Trans>
    </Hint>
  );
}
