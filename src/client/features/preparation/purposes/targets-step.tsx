import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { toggleTarget } from '#domain/preparation/purposes/commands.ts';
import {
  pickableTargets,
  type Purpose,
  selectedAspects,
} from '#domain/preparation/purposes/purpose.ts';
import { Part } from '../part.tsx';

export function TargetsStep({ doc }: { doc: ShownAs<Purpose> }): ReactElement[] {
  const { run } = useCommands(doc.id);
  return selectedAspects(doc.data).map((aspect) => (
    <Part key={aspect.id} title={aspect.name}>
      <div>
        {pickableTargets(aspect).map((target) => (
          <Checkbox
            key={target.id}
            label={target.name}
            checked={target.selected}
            onChange={(selected) => run(toggleTarget, { targetId: target.id, selected })}
          />
        ))}
      </div>
    </Part>
  ));
}
