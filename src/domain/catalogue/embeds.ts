/** The only other sites that the app may show in a frame. */
export const embedOrigins = {
  youtube: 'https://www.youtube-nocookie.com',
  vimeo: 'https://player.vimeo.com',
} as const;

export interface Embed {
  site: keyof typeof embedOrigins;
  id: string;
  /** What opens an unlisted Vimeo video. */
  hash?: string;
  startSeconds: number;
}

/** `90`, `90s` or `1h2m3s`. */
function secondsIn(text: string | null | undefined): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(text ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youtubeId(host: string, { pathname, searchParams }: URL): string | null | undefined {
  if (host === 'youtu.be') return pathname.split('/')[1];
  if (!/^(music\.)?youtube(-nocookie)?\.com$/.test(host)) return undefined;
  return /^\/(?:embed|shorts|live|v)\/([^/]+)/.exec(pathname)?.[1] ?? searchParams.get('v');
}

/** The YouTube or Vimeo video that an address names, in any form that those sites give out. */
export function embedOf(address: string): Embed | undefined {
  if (!/^https?:\/\//i.test(address)) return undefined;
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return undefined;
  }
  const { searchParams: query } = url;
  const host = url.hostname.replace(/^(www|m)\./, '');
  const startSeconds = secondsIn(query.get('t') ?? query.get('start') ?? url.hash.split('t=')[1]);

  const id = youtubeId(host, url);
  if (id && /^[\w-]{11}$/.test(id)) return { site: 'youtube', id, startSeconds };
  if (!/^(player\.)?vimeo\.com$/.test(host)) return undefined;
  const [, number, hashInPath] =
    /^\/(?:videos?\/|channels\/[^/]+\/|[^/]+\/[^/]+\/videos?\/)?(\d+)(?:\/([\da-f]+))?\/?$/.exec(
      url.pathname,
    ) ?? [];
  const hash = query.get('h') ?? hashInPath;
  return number ? { site: 'vimeo', id: number, hash, startSeconds } : undefined;
}

export interface EmbedOptions {
  /** The app's own origin, to which YouTube reports its state. */
  origin: string;
  locale: string;
  loop?: boolean;
  noSeeking?: boolean;
}

/** The frame's address. It plays at once, since the frame is made only after a tap. */
export function embedAddress(embed: Embed, options: EmbedOptions): string {
  const { site, id, hash } = embed;
  const { origin, locale, loop, noSeeking } = options;
  const start = noSeeking ? 0 : embed.startSeconds;
  const youtube = {
    ...{ enablejsapi: '1', origin, hl: locale },
    ...(start && { start: String(start) }),
    // YouTube repeats only a playlist.
    ...(loop && { loop: '1', playlist: id }),
    ...(noSeeking && { controls: '0', disablekb: '1' }),
  };
  const vimeo = {
    ...(hash && { h: hash }),
    dnt: '1',
    ...(loop && { loop: '1' }),
    ...(noSeeking && { keyboard: '0', progress_bar: '0', speed: '0' }),
  };
  const shared = { autoplay: '1', playsinline: '1', rel: '0', fs: '1' };
  const query = new URLSearchParams({ ...(site === 'youtube' ? youtube : vimeo), ...shared });
  return site === 'youtube'
    ? `${embedOrigins.youtube}/embed/${id}?${query}`
    : `${embedOrigins.vimeo}/video/${id}?${query}${start ? `#t=${start}s` : ''}`;
}
