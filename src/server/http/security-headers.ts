import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { embedOrigins } from '#domain/catalogue/embeds.ts';
import { UNSPLASH_IMAGES } from '#domain/preparation/posters/stock-photo.ts';
import type { Config } from '../config.ts';

export function securityHeaders(config: Config): MiddlewareHandler {
  const { MASAR_PUBLIC_URL: publicUrl, MASAR_ANALYTICS_URL: analyticsUrl } = config;
  // Unsplash wants its photos loaded from its own servers. A stand-in for it serves its own.
  const photos = [UNSPLASH_IMAGES];
  if (config.UNSPLASH_ACCESS_KEY) photos.push(new URL(config.UNSPLASH_API_URL).origin);
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      connectSrc: ["'self'", ...photos, ...(analyticsUrl ? [new URL(analyticsUrl).origin] : [])],
      imgSrc: ["'self'", 'data:', 'blob:', ...photos],
      // howler stops a stream by loading a silent data URL.
      mediaSrc: ["'self'", 'data:', 'blob:'],
      frameSrc: Object.values(embedOrigins),
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    xFrameOptions: 'DENY',
    strictTransportSecurity: publicUrl?.startsWith('https:') ? 'max-age=31536000' : false,
    permissionsPolicy: { camera: [], microphone: ['self'], geolocation: [] },
  });
}
