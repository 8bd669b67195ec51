import { Trans, useLingui } from '@lingui/react/macro';
import { MessageCircle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useComments } from '#client/data/use-comments.ts';
import { useAllDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Rows } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { CommentsButton } from '#client/widgets/clients/comments/comments-button.tsx';
import { PushChoice } from '#client/widgets/clients/comments/push-choice.tsx';
import { ThreadDialog } from '#client/widgets/clients/comments/thread.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { comments as commentKind } from '#domain/clients/comments/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import styles from './clients.module.css';

const AT_A_TIME = 50;

/** Every plan that has comments, the unread first. A notification and a search result lead here. */
export function CommentsScreen(): ReactElement {
  const { t } = useLingui();
  const documents = useAllDocuments();
  const { open = '', show, close } = useOpened();
  const [shown, setShown] = useState(AT_A_TIME);
  const threads = [...useComments()]
    .map(([planId, comments]) => {
      const latest = comments.all.reduce((at, { createdAt }) => Math.max(at, createdAt), 0);
      return { planId, comments, latest, plan: documents.get(planId) };
    })
    .sort(
      (a, b) =>
        Math.sign(b.comments.unread.length) - Math.sign(a.comments.unread.length) ||
        b.latest - a.latest,
    );
  function nameOf(planId: string): string {
    const plan = documents.get(planId);
    return plan && plans.holds(plan) ? plan.data.name : t`A plan that is no longer here`;
  }
  // The address names a comment or a plan.
  const named = documents.get(open);
  const openId = named && commentKind.holds(named) ? named.data.planId : open;
  const isOpen = threads.some(({ planId }) => planId === openId);
  return (
    <Page title={t`Comments`}>
      {threads.length === 0 ? (
        <NoDocuments icon={MessageCircle} title={t`No comments yet.`}>
          <Trans>Anyone who has a shared plan can comment on it and on its actions.</Trans>
        </NoDocuments>
      ) : (
        <Card>
          <Rows>
            {threads.slice(0, shown).map(({ planId, comments, plan }) => (
              <li key={planId} aria-label={nameOf(planId)} className={styles.pick}>
                <div>
                  <strong className={styles.text}>
                    <bdi>{nameOf(planId)}</bdi>
                  </strong>
                  {plan && <SharedBy doc={plan} />}
                </div>
                <CommentsButton comments={comments} onClick={() => show(planId)} />
              </li>
            ))}
          </Rows>
        </Card>
      )}
      {threads.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>
          <Trans>See more</Trans>
        </Button>
      )}
      <PushChoice />
      {isOpen && (
        <ThreadDialog key={openId} planId={openId} name={nameOf(openId)} onClose={close} />
      )}
    </Page>
  );
}
