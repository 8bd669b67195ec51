export type Ago = [count: number, unit: 'minute' | 'hour' | 'day' | 'week' | 'month'];

/** Minutes below 60, hours below 24, days below 7, weeks below 4, then months. */
export function timeAgo(elapsedMs: number): Ago {
  const minutes = Math.max(0, Math.floor(elapsedMs / 60_000));
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (minutes < 60) return [minutes, 'minute'];
  if (hours < 24) return [hours, 'hour'];
  if (days < 7) return [days, 'day'];
  if (days < 28) return [Math.floor(days / 7), 'week'];
  return [Math.max(1, Math.floor(days / 30)), 'month'];
}
