import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Copy, Mail, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import * as v from 'valibot';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { copyText } from '#client/ui/copy-text.ts';
import { showToast } from '#client/ui/toast.tsx';
import { usePrint } from '#client/ui/use-print.tsx';
import { wentWrong } from '#domain/app-error.ts';
import { type Handout, handoutHtml, handoutText } from '#domain/preparation/handout.ts';
import { HandoutPage } from './handout-page.tsx';
import styles from './handout.module.css';

const reply = v.object({ messageId: v.nullish(v.string()) });

export function HandoutActions({ handout }: { handout: Handout }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const { print, printout } = usePrint(() => <HandoutPage handout={handout} />);

  const mail = useMutation({
    async mutationFn() {
      const json = { subject: handout.title, body: handoutHtml(handout) };
      if (!(await api.json('/email/me', reply, { json })).messageId) throw wentWrong();
    },
    onMutate: () => showToast(t`Sending, please wait…`, { ms: 1500 }),
    onSuccess: () => showToast(t`Sent to your e-mail`),
    onError: (error) => showToast(errorText(error), { tone: 'error' }),
  });

  return (
    <div className={styles.actions}>
      <Button variant="quiet" icon={Copy} onClick={() => void copyText(handoutText(handout))}>
        <Trans>Copy</Trans>
      </Button>
      <Button variant="quiet" icon={Printer} onClick={print}>
        <Trans>Print</Trans>
      </Button>
      <Button
        variant="quiet"
        icon={Mail}
        aria-busy={mail.isPending}
        onClick={() => mail.isPending || mail.mutate()}
      >
        <Trans context="verb">E-mail</Trans>
      </Button>
      {printout}
    </div>
  );
}
