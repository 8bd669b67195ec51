import type * as v from 'valibot';
import { currentLocale } from '#client/i18n/language.ts';
import type { Api } from '#client/offline/api.ts';
import { bearer, readReply, refusalOf, Unreachable } from '#client/offline/http.ts';
import { uploadForm, uploadReply } from '#client/offline/upload-sender.ts';
import { limits } from '#domain/limits.ts';
import { type UploadPurpose, uploadTooLarge } from '#domain/uploads/uploads.ts';

/** A slow upload is waited for as long as it moves. */
const STALL_MS = 60_000;

interface Watching {
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

interface UploadOptions extends Pick<Watching, 'onProgress'> {
  id?: string;
  purpose: UploadPurpose;
}

// fetch reports upload progress only over HTTP/2, and not in Safari at all.
function post(
  path: string,
  body: FormData | Blob,
  token: string,
  { onProgress, signal }: Watching,
): Promise<Response> {
  const request = new XMLHttpRequest();
  let stall: number | undefined;
  const watch = (): void => {
    clearTimeout(stall);
    stall = window.setTimeout(() => request.abort(), STALL_MS);
  };
  return new Promise((resolve, reject) => {
    request.upload.onprogress = ({ loaded, total }) => {
      watch();
      onProgress?.(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(stall);
      const { status, responseText } = request;
      if (status) resolve(new Response(responseText || null, { status }));
      else reject(new Unreachable());
    };
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => request.abort());
    request.open('POST', path);
    request.setRequestHeader('authorization', bearer(token));
    request.setRequestHeader('localization', currentLocale());
    request.send(body);
    watch();
  });
}

/** POSTs a body of any size. It rejects unless the server takes it. */
export function sendWithProgress(
  api: Api,
  path: string,
  body: FormData | Blob,
  watching: Watching,
): Promise<Response> {
  return api.withToken(async (token) => {
    const response = await post(path, body, token, watching);
    if (!response.ok) throw await refusalOf(response);
    return response;
  });
}

/** Sends a file now, with progress. It needs the network. */
export async function uploadFile(
  api: Api,
  file: File,
  { onProgress, ...fields }: UploadOptions,
): Promise<v.InferOutput<typeof uploadReply>> {
  if (file.size > limits.uploadBytes) throw uploadTooLarge();
  const form = uploadForm(file, fields);
  return readReply(await sendWithProgress(api, '/api/media', form, { onProgress }), uploadReply);
}
