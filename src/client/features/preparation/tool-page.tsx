import { useLingui } from '@lingui/react/macro';
import { type LucideIcon, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { type ShownAs, useDocument, useDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Page } from '#client/ui/page.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';
import { SharedNews } from '#client/widgets/sharing/shared-news.tsx';
import type { Holder } from '#domain/documents/envelope.ts';
import type { Kind } from '#domain/documents/kind.ts';

interface ToolPageProps<Data extends Holder, Parts> {
  kind: Kind<Data, Parts>;
  title: string;
  icon: LucideIcon;
  /** What the tool is for. */
  intro: string;
  emptyTitle: string;
  createLabel: string;
  createDialog: ReactNode;
  dialogOf: (doc: ShownAs<Data>) => ReactNode;
  listOf: (docs: ShownAs<Data>[]) => ReactNode;
}

/** The screen of one tool: its documents, and over them the dialog that the address names. */
export function ToolPage<Data extends Holder, Parts>(
  props: ToolPageProps<Data, Parts>,
): ReactElement {
  const { kind, title, intro } = props;
  const { t } = useLingui();
  const docs = useDocuments(kind);
  const { open, show, close } = useOpened();
  const opened = useDocument(kind, open ?? '');
  const isEmpty = docs.length === 0;
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => show('new')}>
      {props.createLabel}
    </Button>
  );

  function dialog(): ReactNode {
    if (open === 'new') return props.createDialog;
    if (opened?.deletedAt === null) {
      return (
        <DocumentScope key={opened.id} doc={opened}>
          {props.dialogOf(opened)}
        </DocumentScope>
      );
    }
    return (
      <Dialog title={t(kind.label)} onClose={close}>
        <MissingDocument doc={opened} />
      </Dialog>
    );
  }

  return (
    <Page
      programme="preparation"
      title={title}
      intro={!isEmpty && intro}
      actions={!isEmpty && create}
    >
      <SharedNews kind={kind} />
      {!isEmpty && props.listOf(docs)}
      {isEmpty && (
        <NoDocuments icon={props.icon} title={props.emptyTitle} action={create}>
          {intro}
        </NoDocuments>
      )}
      {open && dialog()}
    </Page>
  );
}
