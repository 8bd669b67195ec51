import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, use } from 'react';
import { useSettings } from '#client/data/site.ts';
import { WorkspaceContext } from '#client/data/use-workspace.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { Card, Grid, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { defaultBrand } from '#domain/site/brand.ts';
import { Prices } from './prices.tsx';

export function AboutScreen(): ReactElement {
  const { t } = useLingui();
  const isRenamed = useSettings().brandName.en !== defaultBrand.en;
  const points = [
    [
      t`Plan what matters`,
      t`Break your life into aspects, goals and actions, follow your progress, and share a plan with those who work on it with you.`,
    ],
    [
      t`Listen in peace`,
      t`Tones, waves and natural sounds for rest and focus. Download them, and they play in flight mode.`,
    ],
    [
      t`Lose nothing`,
      t`What you type is saved on your device first, and syncs when there is a network. If two edits collide, both are kept.`,
    ],
  ] as const;
  return (
    <Page
      title={t`About Masar`}
      intro={
        isRenamed
          ? t`A quiet place for personal development, in Arabic and English, that works with or without a network.`
          : t`Masar means “path”. It is a quiet place for personal development, in Arabic and English, that works with or without a network.`
      }
    >
      <Grid>
        {points.map(([title, text]) => (
          <li key={title}>
            <Card>
              <h2>{title}</h2>
              <p>{text}</p>
            </Card>
          </li>
        ))}
      </Grid>
      <Prices />
      {!use(WorkspaceContext) && (
        <Row>
          <ButtonLink to="/register" variant="primary">
            <Trans>Create an account</Trans>
          </ButtonLink>
        </Row>
      )}
      <Hint>
        <Trans>Masar is not medical care, and nothing in it diagnoses or cures.</Trans>
      </Hint>
    </Page>
  );
}
