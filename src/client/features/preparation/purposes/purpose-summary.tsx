import { Trans, useLingui } from '@lingui/react/macro';
import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { type ShownAs, useDocuments } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { editPurpose } from '#domain/preparation/purposes/commands.ts';
import { guidingValues, isUnranked, suggestMessage } from '#domain/preparation/purposes/message.ts';
import {
  type Purpose,
  purposeFields,
  selectedTargets,
} from '#domain/preparation/purposes/purpose.ts';
import { matrices } from '#domain/preparation/values/kind.ts';
import { DetailsFoot } from '../details-foot.tsx';
import { NumberedList } from '../numbered-list.tsx';
import { Part } from '../part.tsx';
import { WrittenText } from '../written-text.tsx';
import { PurposeMenu } from './purpose-menu.tsx';

export function PurposeSummary({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const { t, i18n } = useLingui();
  const { close } = useOpened();
  const { canEdit } = useDocumentScope();
  const { id: messageId, data } = doc;
  const { name, content } = data;
  const { submit, run } = useCommands(messageId);
  const unranked = isUnranked(
    data,
    useDocuments(matrices).map((matrix) => matrix.data),
  );
  const purpose = { ...data, unranked };
  const lists = [
    { heading: t`What I desire`, body: selectedTargets(data).map((target) => target.name) },
    {
      heading: unranked ? t`My values, not ranked yet` : t`My top three values`,
      body: guidingValues(purpose),
    },
  ].filter(({ body }) => body.length > 0);
  const suggest = (): boolean =>
    run(editPurpose, { messageId, content: suggestMessage(purpose, i18n), was: { content } });
  return (
    <>
      {lists.map(({ heading, body }) => (
        <Part key={heading} title={heading}>
          <NumberedList items={body} />
        </Part>
      ))}
      {data.aspects
        .flatMap((aspect) => [aspect, ...aspect.targets])
        .map((part) => (
          <Conflicts key={part.id} of={part} />
        ))}
      <WrittenText
        holderId={messageId}
        field="content"
        label={t`Purpose message`}
        value={content}
        schema={purposeFields.content}
        onSave={(content, was) => submit(editPurpose, { messageId, content, was })}
      />
      {!content && canEdit && (
        <Button icon={WandSparkles} onClick={suggest}>
          <Trans>Suggest a wording</Trans>
        </Button>
      )}
      {!content && !canEdit && (
        <Hint>
          <Trans>Its message has not been written yet.</Trans>
        </Hint>
      )}
      <DetailsFoot
        handout={{ title: name, sections: content ? [{ body: content }, ...lists] : lists }}
        menu={<PurposeMenu doc={doc} />}
      >
        {canEdit && (
          <Button variant="primary" onClick={close}>
            <Trans>Save and close</Trans>
          </Button>
        )}
      </DetailsFoot>
    </>
  );
}
