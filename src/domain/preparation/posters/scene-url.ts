export function sceneUrl(slug: string): string {
  return `/gallery/${slug}.svg`;
}

export function isScene(url: string): boolean {
  return url.startsWith('/gallery/');
}
