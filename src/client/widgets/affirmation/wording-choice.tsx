import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCommands } from '#client/data/use-commands.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { Choice } from '#client/ui/choice.tsx';
import { setPreferences } from '#domain/accounts/preferences/commands.ts';
import { preferences, type Wording } from '#domain/accounts/preferences/kind.ts';

export function WordingChoice(): ReactElement {
  const { t } = useLingui();
  const { run } = useCommands();
  const { wording = 'masculine' } = useBuiltIn(preferences).data;
  return (
    <Choice<Wording>
      label={t`Form of affirmations in Arabic`}
      value={wording}
      options={[
        { value: 'feminine', label: t`Feminine` },
        { value: 'masculine', label: t`Masculine` },
      ]}
      onChange={(wording) => run(setPreferences, { wording })}
    />
  );
}
