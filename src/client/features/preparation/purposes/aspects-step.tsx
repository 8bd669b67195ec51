import { Trans } from '@lingui/react/macro';
import { LayoutGrid } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Button } from '#client/ui/button.tsx';
import { isFinished, type Purpose, selectedAspects } from '#domain/preparation/purposes/purpose.ts';
import { AspectCard } from './aspect-card.tsx';
import { AspectChooser } from './aspect-chooser.tsx';

export function AspectsStep({ doc }: { doc: ShownAs<Purpose> }): ReactElement {
  const aspects = selectedAspects(doc.data);
  const firstUnfinished = aspects.find((aspect) => !isFinished(aspect))?.id;
  const [openId, setOpenId] = useState(firstUnfinished);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      {aspects.map((aspect) => (
        <AspectCard
          key={aspect.id}
          aspect={aspect}
          open={aspect.id === openId}
          onToggle={() => setOpenId(aspect.id === openId ? undefined : aspect.id)}
          onFinish={() => setOpenId(firstUnfinished)}
        />
      ))}
      <Button icon={LayoutGrid} onClick={() => setChoosing(true)}>
        <Trans>Choose aspects</Trans>
      </Button>
      {choosing && (
        <AspectChooser
          doc={doc}
          onClose={() => {
            setChoosing(false);
            setOpenId(firstUnfinished);
          }}
        />
      )}
    </>
  );
}
