import { Trans, useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { Page } from '#client/ui/page.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { magicGoals } from '#domain/affirmation/magic-goals/kind.ts';
import { useMusic } from '../possibility/use-music.ts';
import { AnswerDialog } from './answer-dialog.tsx';
import { GoalViewer } from './goal-viewer.tsx';
import { MagicBox } from './magic-box.tsx';
import { MagicWizard } from './magic-wizard.tsx';

export function MagicScreen(): ReactElement {
  const { t } = useLingui();
  const goals = useDocuments(magicGoals);
  const music = useMusic('magic');
  const navigate = useNavigate();
  const { box, open, answer } = useSearch({ strict: false });
  const inBox = Boolean(box ?? open ?? answer);
  const viewed = goals.find(({ id }) => id === open);
  const answered = goals.find(({ id }) => id === answer);
  const show = (search: { box?: true; open?: string; answer?: string }): void =>
    void navigate({
      to: '/content/affirmation/createpossibility/magic',
      search,
      replace: true,
      resetScroll: false,
    });
  const showBox = (): void => show({ box: true });
  const title = t`Transfiguration magic`;

  return (
    <Page programme="affirmation" title={title}>
      <Tabs
        label={title}
        value={inBox ? 'box' : 'wizard'}
        tabs={[
          { value: 'wizard', label: title },
          { value: 'box', label: t`Magic box` },
        ]}
        onChange={(tab) => (tab === 'box' ? showBox() : show({}))}
      >
        {!inBox && <MagicWizard music={music} onSaved={showBox} />}
        {inBox && goals.length > 0 && (
          <MagicBox
            goals={goals}
            onView={(id) => show({ open: id })}
            onAnswer={(id) => show({ answer: id })}
          />
        )}
        {inBox && goals.length === 0 && (
          <NoDocuments
            icon={WandSparkles}
            title={t`The magic box is empty`}
            action={
              <Button variant="primary" onClick={() => show({})}>
                <Trans>Write a goal</Trans>
              </Button>
            }
          >
            <Trans>
              It keeps each goal that you take through the five steps, until the day you tick it.
            </Trans>
          </NoDocuments>
        )}
      </Tabs>
      {viewed && <GoalViewer key={viewed.id} doc={viewed} onClose={showBox} />}
      {answered && <AnswerDialog key={answered.id} doc={answered} onClose={showBox} />}
    </Page>
  );
}
