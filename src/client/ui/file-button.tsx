import type { LucideIcon } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { Button } from './button.tsx';

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  accept: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that choosing the same file again, after a failure, is a change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
