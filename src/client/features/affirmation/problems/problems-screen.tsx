import { Trans, useLingui } from '@lingui/react/macro';
import { Eye, Plus, Route, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Card, Grid, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { deleteProblem } from '#domain/affirmation/problems/commands.ts';
import { problems } from '#domain/affirmation/problems/kind.ts';
import type { WorkedProblem } from '#domain/affirmation/problems/worked-problem.ts';
import { ProblemView } from './problem-view.tsx';
import { ProblemWizard } from './problem-wizard.tsx';
import styles from './problems.module.css';

function ProblemCard({
  doc,
  onView,
}: {
  doc: ShownAs<WorkedProblem>;
  onView: () => void;
}): ReactElement {
  const { t } = useLingui();
  const { remove } = useCommands();
  const { name, firstStep, startDate } = doc.data;
  return (
    <Card aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <div>
        <Hint>
          {t`First step`}{' '}
          {startDate && (
            <>
              · <DateText date={startDate} />
            </>
          )}
        </Hint>
        <p>
          <bdi>{firstStep}</bdi>
        </p>
      </div>
      <Row className={styles.actions}>
        <Button icon={Eye} onClick={onView}>
          <Trans>View</Trans>
        </Button>
        <IconButton
          icon={Trash2}
          label={t`Delete ${name}`}
          onClick={() => remove(deleteProblem, { problemId: doc.id }, t`Deleted “${name}”`)}
        />
      </Row>
    </Card>
  );
}

export function ProblemsScreen(): ReactElement {
  const { t } = useLingui();
  const all = useDocuments(problems);
  const { open, show, close } = useOpened();
  const opened = all.find(({ id }) => id === open);
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => show('new')}>
      <Trans>New problem</Trans>
    </Button>
  );
  return (
    <Page programme="affirmation" title={t`Problem solving`} actions={all.length > 0 && create}>
      {all.length > 0 && (
        <Grid>
          {all.map((doc) => (
            <li key={doc.id}>
              <ProblemCard doc={doc} onView={() => show(doc.id)} />
            </li>
          ))}
        </Grid>
      )}
      {all.length === 0 && (
        <NoDocuments icon={Route} title={t`No problems here yet`} action={create}>
          <Trans>
            Say what you want, then what prevents it, and go on until nothing does. That is your
            first step.
          </Trans>
        </NoDocuments>
      )}
      {open === 'new' && <ProblemWizard onClose={close} />}
      {opened && <ProblemView doc={opened} onClose={close} />}
    </Page>
  );
}
