// Covers are drawn on a square from 0 to 100.

export const TURN = 2 * Math.PI;

/**
 * One of `count` values after another, joined.
 * @type {(count: number, draw: (at: number) => string) => string}
 */
export const each = (count, draw) => Array.from({ length: count }, (_, at) => draw(at)).join('');

/**
 * A colour as `[red, green, blue]`.
 * @type {(hex: string) => number[]}
 */
export const channelsOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/**
 * A colour `amount` of the way from one to the other.
 * @type {(one: string, other: string, amount: number) => string}
 */
export function blend(one, other, amount) {
  const target = channelsOf(other);
  const mixed = channelsOf(one).map((from, at) =>
    Math.round(from + ((target[at] ?? 0) - from) * amount),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** @type {(colour: string, amount: number) => string} */
export const lighter = (colour, amount) => blend(colour, '#fffaf0', amount);
/** @type {(colour: string, amount: number) => string} */
export const darker = (colour, amount) => blend(colour, '#080a1c', amount);

/**
 * Path data through `pointAt(t)`, for t from 0 to 1.
 * @type {(pointAt: (t: number) => [number, number], steps?: number) => string}
 */
export function curve(pointAt, steps = 240) {
  return each(steps + 1, (at) => {
    const [x, y] = pointAt(at / steps);
    return `${at ? 'L' : 'M'}${x.toFixed(2)} ${y.toFixed(2)}`;
  });
}

/**
 * Numbers from 0 to 1 that look random, and are the same each time.
 * @type {(at: number, salt: number) => number}
 */
export function scatter(at, salt) {
  const value = Math.sin(at * 127.1 + salt * 311.7) * 43758.5453;
  return value - Math.floor(value);
}

/** @param {string[]} colours */
function gradient(colours) {
  const id = `fade${colours.join('').replaceAll('#', '')}`;
  const stops = colours.map(
    (colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return {
    id,
    markup: `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>`,
  };
}

/**
 * A shape that fades through colours from its top to its bottom.
 * @type {(path: string, ...colours: string[]) => string}
 */
export function faded(path, ...colours) {
  const { id, markup } = gradient(colours);
  return `${markup}<path d="${path}" fill="url(#${id})"/>`;
}

/** @type {(...colours: string[]) => string} */
export const backdrop = (...colours) => faded('M0 0H100V100H0Z', ...colours);

/** @type {(x: number, y: number, radius: number, colour: string, opacity: number) => string} */
export function halo(x, y, radius, colour, opacity) {
  const id = `halo${colour.slice(1)}`;
  const stops = each(6, (at) => {
    return `<stop offset="${at / 5}" stop-color="${colour}" stop-opacity="${(1 - at / 5) ** 2}"/>`;
  });
  return `<radialGradient id="${id}">${stops}</radialGradient>
    <circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${id})" opacity="${opacity}"/>`;
}

/** @type {(x: number, y: number, radius: number, colour: string, opacity?: number) => string} */
export const disc = (x, y, radius, colour, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" opacity="${opacity}"/>`;

/** @type {(path: string, colour: string, width: number, opacity?: number) => string} */
export const line = (path, colour, width, opacity = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"
    stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {(count: number, salt: number) => string} */
export const stars = (count, salt) =>
  each(count, (at) => {
    const [x = 0, y = 0, size = 0] = [1, 2, 3].map((axis) => scatter(at, salt + axis));
    return disc(x * 100, y * 52, 0.15 + 0.4 * size ** 3, '#fff', 0.9 - y * 0.6);
  });
