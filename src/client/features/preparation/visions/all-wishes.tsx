import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { stateOf, type Vision, wishNames } from '#domain/preparation/visions/vision.ts';
import { HandoutActions } from '../handout/handout-actions.tsx';
import { NumberedList } from '../numbered-list.tsx';
import { Part } from '../part.tsx';

export function AllWishes({ doc }: { doc: ShownAs<Vision> }): ReactElement {
  const { t } = useLingui();
  const { show, close } = useOpened();
  const { name } = doc.data;
  const isFinished = stateOf(doc.data) === 'completed-vision';
  const wishes = wishNames(doc.data);
  return (
    <Dialog title={name} onClose={isFinished ? () => show(doc.id) : close}>
      <SharedBy doc={doc} />
      <Part title={t`All wishes`}>
        <NumberedList items={wishes} />
        {wishes.length === 0 && (
          <Hint>
            <Trans>No wishes yet</Trans>
          </Hint>
        )}
      </Part>
      <HandoutActions handout={{ title: name, sections: [{ body: wishes }] }} />
    </Dialog>
  );
}
