import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Check, MessageSquare, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Grid, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import {
  FEEDBACK_PER_PAGE,
  type FeedbackMessage,
  feedbackMessage,
  type FeedbackStatus,
} from '#domain/admin/feedback.ts';
import styles from './admin.module.css';
import { Paged } from './paged.tsx';

function MessageCard({ feedback }: { feedback: FeedbackMessage }): ReactElement {
  const { t } = useLingui();
  const { api, queries } = useWorkspace();
  const { id, message, section, sub_section: subSection, user } = feedback;
  const isOpen = feedback.status === 'open';
  const move = useMutation({
    mutationFn: (status: FeedbackStatus) =>
      api.json(`/admin/feedback/${id}`, v.object({}), { method: 'PUT', json: { status } }),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['feedback'] }),
  });
  const [to, subject, body] = [user.email, t`Your feedback on Masar`, `\r\n\r\n> ${message}`].map(
    encodeURIComponent,
  );
  return (
    <Card aria-label={user.email}>
      <Stack tight>
        <h2>
          <Link to="/admin/customers/$id" params={{ id: user.id }}>
            <bdi>{user.name}</bdi>
          </Link>
        </h2>
        <Hint>
          <bdi>{[section, subSection].filter(Boolean).join(' · ')}</bdi>
          <br />
          {formatMoment(Date.parse(feedback.createdAt), useLocale())}
        </Hint>
      </Stack>
      <p dir="auto" className={styles.message}>
        {message}
      </p>
      <Failure error={move.error} />
      <Row className={styles.spread}>
        <Button
          icon={isOpen ? Check : Undo2}
          disabled={move.isPending}
          onClick={() => move.mutate(isOpen ? 'done' : 'open')}
        >
          {isOpen ? t`Mark as done` : t`Move to the inbox`}
        </Button>
        <a href={`mailto:${to}?subject=${subject}&body=${body}`}>
          <Trans>Reply by e-mail</Trans>
        </a>
      </Row>
    </Card>
  );
}

export function FeedbackScreen(): ReactElement {
  const { t } = useLingui();
  const [status, setStatus] = useState<FeedbackStatus>('open');
  const empty = (
    <EmptyState icon={MessageSquare} title={t`No messages here`}>
      <Trans>What customers write with the Feedback button arrives in this inbox.</Trans>
    </EmptyState>
  );
  return (
    <Page title={t({ message: 'Feedback', context: 'admin' })}>
      <Choice<FeedbackStatus>
        label={t`Status`}
        value={status}
        onChange={setStatus}
        options={[
          { value: 'open', label: t`Inbox` },
          { value: 'done', label: t`Dealt with` },
        ]}
      />
      <Paged
        name="feedback"
        filter={{ status }}
        schema={feedbackMessage}
        perPage={FEEDBACK_PER_PAGE}
        empty={empty}
      >
        {(messages) => (
          <Grid>
            {messages.map((each) => (
              <li key={each.id}>
                <MessageCard feedback={each} />
              </li>
            ))}
          </Grid>
        )}
      </Paged>
    </Page>
  );
}
