import { useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Unreachable, watchedBody } from '#client/offline/http.ts';
import { Button } from '#client/ui/button.tsx';
import { fileNameFor, saveFile } from '#client/ui/save-file.ts';
import { showToast } from '#client/ui/toast.tsx';
import { localDate } from '#domain/calendar-date.ts';

/** Saves the spreadsheet at `path`, named with `name` and today's date. */
export function ExportButton({ path, name }: { path: string; name: string }): ReactElement {
  const { t } = useLingui();
  const { api } = useWorkspace();
  const download = useMutation({
    async mutationFn() {
      const reply = await api.send(`/api${path}`);
      // Anything else is a Wi-Fi sign-in page.
      if (!reply.headers.has('content-disposition')) throw new Unreachable();
      return new Response(watchedBody(reply), reply)
        .blob()
        .catch((cause: unknown) => Promise.reject(new Unreachable(undefined, { cause })));
    },
    onSuccess: (file) => saveFile(file, fileNameFor(`${localDate(Date.now())} ${name}`, 'xlsx')),
    onError: (error) => showToast(errorText(error), { tone: 'error' }),
  });
  return (
    <Button icon={FileDown} disabled={download.isPending} onClick={() => download.mutate()}>
      {download.isPending ? t`Exporting…` : t`Export`}
    </Button>
  );
}
