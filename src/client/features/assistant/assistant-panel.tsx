import { Trans, useLingui } from '@lingui/react/macro';
import { MessageCircle } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Accordion } from '#client/ui/accordion.tsx';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { LinkedText } from '#client/ui/linked-text.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import styles from './assistant.module.css';
import { Chat } from './chat.tsx';

const TOP_QUESTIONS = 3;

function Welcome({ onStart, onClose }: { onStart: () => void; onClose: () => void }): ReactElement {
  const locale = useLocale();
  const top = itemsOf(useCatalogue(), 'faq')
    .filter(({ isSalMagicFAQ }) => !isSalMagicFAQ)
    .slice(0, TOP_QUESTIONS)
    .map(({ id, question, answer }) => ({
      id,
      title: question[locale],
      content: <LinkedText text={answer[locale]} />,
    }));
  return (
    <Stack>
      <p>
        <Trans>Welcome. Ask how anything in Masar works, or start from a common question.</Trans>
      </p>
      {top.length > 0 && <Accordion items={top} />}
      <ButtonLink to="/content/faq" onClick={onClose}>
        <Trans>All questions</Trans>
      </ButtonLink>
      <Button variant="primary" icon={MessageCircle} onClick={onStart} autoFocus data-autofocus>
        <Trans>Start a chat</Trans>
      </Button>
    </Stack>
  );
}

export function AssistantPanel({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const [chatting, setChatting] = useState(false);
  return (
    <Dialog title={t`Assistant`} onClose={onClose}>
      <div className={styles.panel}>
        {chatting ? (
          <Chat onBack={() => setChatting(false)} onLeave={onClose} />
        ) : (
          <Welcome onStart={() => setChatting(true)} onClose={onClose} />
        )}
      </div>
    </Dialog>
  );
}
