import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { errorLines } from '#client/data/error-text.ts';
import { sendWithProgress } from '#client/data/upload.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { readReply } from '#client/offline/http.ts';
import { Store } from '#client/state/store.ts';
import { type Asset, asset, type FileUse, mostBytesOf, tooLargeFor } from '#domain/admin/asset.ts';

/** How many uploads this page has under way. A form waits for them. */
export const uploadsUnderWay = new Store(0);

interface AssetUpload {
  start(file: File): void;
  cancel(): void;
  /** Set while a file is on its way. */
  progress: { file: File; fraction: number } | undefined;
  failure: string[] | undefined;
}

export function useAssetUpload(use: FileUse, onUploaded: (asset: Asset) => void): AssetUpload {
  const { api } = useWorkspace();
  const [progress, setProgress] = useState<AssetUpload['progress']>();
  const stopping = useRef<AbortController>(undefined);
  // The form goes on being filled in, and the file must join it as it is by then.
  const latest = useRef(onUploaded);
  useEffect(() => {
    latest.current = onUploaded;
  });
  useEffect(() => () => stopping.current?.abort(), []);

  async function send(file: File): Promise<void> {
    if (file.size > mostBytesOf(use)) throw tooLargeFor(use);
    const { signal } = (stopping.current = new AbortController());
    const onProgress = (fraction: number): void => setProgress({ file, fraction });
    onProgress(0);
    uploadsUnderWay.set(uploadsUnderWay.get() + 1);
    try {
      // Renews a lapsed token now. Refused in mid-upload, a browser sees only a broken connection.
      await api.json('/user/me', v.object({}), { signal });
      const path = `/api/admin/files/${use}?${new URLSearchParams({ name: file.name })}`;
      const response = await sendWithProgress(api, path, file, { onProgress, signal });
      const uploaded = await readReply(response, asset);
      latest.current(uploaded);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      uploadsUnderWay.set(uploadsUnderWay.get() - 1);
      setProgress(undefined);
    }
  }
  const upload = useMutation({ mutationFn: send });
  return {
    start: upload.mutate,
    cancel: () => stopping.current?.abort(),
    progress,
    failure: upload.error ? errorLines(upload.error) : undefined,
  };
}
