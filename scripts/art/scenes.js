// Motifs that are a landscape. Each takes a cover's recipe and its item's colour.
import {
  backdrop,
  blend,
  channelsOf,
  curve,
  darker,
  disc,
  each,
  faded,
  halo,
  lighter,
  line,
  scatter,
  stars,
  TURN,
} from './shapes.js';

/** @param {string} colour */
const saltOf = (colour) => channelsOf(colour).reduce((sum, channel) => sum + channel);

/**
 * Ridges that darken as they come nearer. Each is a wave with this many crests.
 * @type {(land: { colour: string, glow: string, crests: number, top: number, count?: number }) => string}
 */
function ridges({ colour, glow, crests, top, count = 5 }) {
  const salt = saltOf(colour);
  return each(count, (at) => {
    const [nearness, shift] = [at / (count - 1), TURN * scatter(at, salt)];
    const path = curve((t) => {
      const angle = TURN * t * crests * (1 - nearness * 0.35) + shift;
      const height = (4.6 * Math.sin(angle) + Math.sin(angle * 1.9 + at)) / Math.sqrt(crests);
      return [t * 100, top + nearness * (90 - top) + height];
    });
    const shade = darker(blend(glow, colour, Math.min(1, 0.5 + nearness)), nearness * 0.7);
    return faded(`${path}V100H0Z`, shade, darker(shade, 0.3)) + line(path, glow, 0.3, 0.35);
  });
}

/** @type {(colour: string, glow: string) => string} */
const sky = (colour, glow) => backdrop(darker(colour, 0.3), blend(colour, glow, 0.55), glow, glow);
/** @type {(x: number, y: number, radius: number, glow: string) => string} */
const sun = (x, y, radius, glow) =>
  halo(x, y, radius * 4, lighter(glow, 0.3), 0.85) + disc(x, y, radius, lighter(glow, 0.7));

/** @type {(recipe: { colour: string, glow: string, crests: number, sky: 'sun' | 'moon' | 'stars' }) => string} */
export function hills({ colour, glow, crests, sky: above }) {
  const salt = saltOf(colour);
  const x = 30 + 40 * scatter(1, salt);
  const night = backdrop(darker(colour, 0.7), colour, glow, glow) + stars(70, salt);
  const crescent = `M${x} 17a10 10 0 1 0 9.5 13.5a9 9 0 0 1 -9.5 -13.5`;
  const skies = {
    sun: sky(colour, glow) + sun(x, 43, 13, glow),
    moon: `${night}${halo(x, 27, 30, glow, 0.6)}<path d="${crescent}" fill="#fff6df"/>`,
    stars: night + stars(60, salt + 9) + halo(x, 24, 12, '#ffffff', 0.6) + disc(x, 24, 1, '#fff'),
  };
  return skies[above] + ridges({ colour, glow, crests, top: 57 });
}

/** @type {(x: number, y: number, radius: number, opacity: number) => string} */
const ring = (x, y, radius, opacity) =>
  `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${radius / 4.5}" fill="none" stroke="#fff"
    stroke-width="0.35" opacity="${opacity}"/>`;
/** @type {(x: number, y: number, count: number, gap: number) => string} */
const rings = (x, y, count, gap) => each(count, (at) => ring(x, y, gap * (at + 1), 0.6 / (at + 1)));

/** @type {(recipe: { colour: string }) => string} */
export function rain({ colour }) {
  const streaks = each(110, (at) => {
    const [x = 0, y = 0, near = 0] = [1, 2, 3].map((axis) => scatter(at, axis));
    const path = `M${x * 104} ${y * 74 - 8}l${-0.6 - near} ${4 + 8 * near}`;
    return line(path, '#fff', 0.2 + 0.3 * near, 0.15 + 0.5 * near ** 2);
  });
  return `${backdrop(darker(colour, 0.5), colour, lighter(colour, 0.35), darker(colour, 0.4))}
    ${streaks}${rings(30, 86, 4, 6)}${rings(72, 78, 3, 5)}${rings(80, 93, 3, 4)}`;
}

/** @type {(recipe: { colour: string }) => string} */
export function sea({ colour }) {
  const glow = '#a9e6f0';
  return (
    sky(colour, glow) +
    sun(50, 38, 11, glow) +
    ridges({ colour, glow, crests: 5, top: 48, count: 9 })
  );
}

/** @type {(recipe: { colour: string }) => string} */
export function wind({ colour }) {
  const glow = '#f7dfb0';
  const gusts = [
    'M12 30H56a6 6 0 1 0 -6 -6',
    'M22 38H78a7 7 0 1 0 -7 -7',
    'M16 46H58a4 4 0 1 1 -4 4',
  ];
  const drawn = gusts.map((path) => line(path, '#fff', 0.9, 0.85)).join('');
  return sky(colour, glow) + drawn + ridges({ colour, glow, crests: 0.9, top: 66, count: 4 });
}

/** @type {(recipe: { colour: string }) => string} */
export function stream({ colour }) {
  const glow = '#d5efc4';
  /** @type {(side: number) => (t: number) => [number, number]} */
  const bank = (side) => (t) => [
    50 + Math.sin(t * 8) * (5 + 12 * t) + side * (0.3 + 17 * t * t),
    52 + 49 * t,
  ];
  const far = curve((t) => bank(1)(1 - t)).replace('M', 'L');
  const water = faded(`${curve(bank(-1))}${far}Z`, '#f4fbe8', '#7cc9c4');
  return (
    sky(colour, glow) +
    sun(64, 32, 9, glow) +
    ridges({ colour, glow, crests: 1.4, top: 47 }) +
    water
  );
}

/** @type {(recipe: { colour: string }) => string} */
export function fire({ colour }) {
  const flames = ['#e8642c', '#f7a23b', '#ffe7a3'].map((shade, at) => {
    const [wide, top] = [19 - 6 * at, 22 + 15 * at];
    const path = `M50 80C${50 - wide * 1.7} 76 ${50 - wide * 0.7} ${top + 22} 52 ${top}
      C${50 + wide * 0.3} ${top + 20} ${50 + wide * 1.9} 72 50 80Z`;
    return faded(path, lighter(shade, 0.15), shade);
  });
  const sparks = each(16, (at) =>
    disc(30 + 40 * scatter(at, 1), 8 + 40 * scatter(at, 2), 0.45, '#ffd48a', scatter(at, 3)),
  );
  const logs = ['M30 86L70 79', 'M30 79L70 86'].map((path) => line(path, darker(colour, 0.6), 5));
  const glow =
    backdrop(darker(colour, 0.85), darker(colour, 0.4)) + halo(50, 64, 52, '#ff9a45', 0.7);
  return glow + sparks + flames.join('') + logs.join('');
}

/** @type {(recipe: { colour: string }) => string} */
export function forest({ colour }) {
  const glow = '#e4f2c2';
  const rows = each(4, (row) => {
    const shade = darker(blend(glow, colour, 0.45 + row * 0.18), row * 0.2);
    const [foot, count] = [62 + row * 12, 12 - 2 * row];
    const trees = each(count, (at) => {
      const [x, tall] = [(100 * (at + scatter(at, row))) / count, 18 + 12 * scatter(at, row + 5)];
      return `M${x - 5 - row} ${foot}L${x} ${foot - tall}L${x + 5 + row} ${foot}Z`;
    });
    return `<path d="${trees}M0 ${foot - 1}H100V100H0Z" fill="${shade}"/>`;
  });
  return sky(colour, glow) + sun(34, 26, 9, glow) + rows;
}

/**
 * Stones balanced in still water.
 * @type {(recipe: { colour: string, count: number }) => string}
 */
export function stones({ colour, count }) {
  const glow = lighter(blend(colour, '#ffc890', 0.5), 0.45);
  let floor = 78;
  const pile = each(count, (at) => {
    const width = 21 - (at * 13) / Math.max(2, count - 1);
    const [x, height] = [50 + (at % 2 ? 1.5 : -0.5), 2 + width * 0.27];
    const y = floor - height;
    floor = y - height + 0.4;
    const path = `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;
    return faded(path, darker(colour, 0.25), darker(colour, 0.75));
  });
  const water = faded('M0 68H100V100H0Z', blend(glow, colour, 0.45), darker(colour, 0.45));
  return sky(colour, glow) + sun(50, 42, 22, glow) + water + rings(50, 77, 4, 13) + pile;
}

/**
 * Arches within arches, which open on to light.
 * @type {(recipe: { colour: string, glow: string }) => string}
 */
export function gate({ colour, glow }) {
  /** @param {number} half */
  const arch = (half) => {
    const spring = 54 - half * 0.25;
    const rise = `C${50 - half} ${spring - half * 0.7} ${50 - half * 0.35} ${spring - half * 0.95} 50 ${spring - half * 1.3}`;
    const fall = `C${50 + half * 0.35} ${spring - half * 0.95} ${50 + half} ${spring - half * 0.7} ${50 + half} ${spring}`;
    return `M${50 - half} 80V${spring}${rise}${fall}V80Z`;
  };
  const arches = each(4, (at) => {
    const shade = blend(colour, glow, (at / 3) ** 1.6);
    return faded(arch(29 - at * 5.3), shade, lighter(shade, 0.22 * at));
  });
  const ground = faded('M0 80H100V100H0Z', darker(colour, 0.5), darker(colour, 0.8));
  const light = faded('M37 80H63L84 100H16Z', glow, darker(colour, 0.55));
  return `${backdrop(darker(colour, 0.8), darker(colour, 0.3))}${stars(50, saltOf(colour))}
    ${arches}${ground}${light}${halo(50, 66, 40, glow, 0.55)}`;
}
