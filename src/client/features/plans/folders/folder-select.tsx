import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Select } from '#client/ui/select.tsx';
import { useFolders } from './use-folders.ts';

interface FolderSelectProps {
  value: string | undefined;
  onChange: (folderId: string | undefined) => void;
  hideLabel?: boolean;
  className?: string;
}

/** Where a new plan goes. With no folders there is nothing to choose. */
export function FolderSelect({
  value = '',
  onChange,
  ...look
}: FolderSelectProps): ReactElement | null {
  const { t } = useLingui();
  const { all } = useFolders();
  if (all.length === 0) return null;
  return (
    <Select
      {...look}
      label={t`Folder`}
      value={value}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">{t`No folder`}</option>
      {all.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
