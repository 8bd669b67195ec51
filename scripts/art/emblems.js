// Motifs that are one figure on a glow. Each takes a cover's recipe and its item's colour.
import { backdrop, curve, darker, disc, each, halo, lighter, line, stars, TURN } from './shapes.js';

/** @param {string} colour */
const glow = (colour) =>
  backdrop(darker(colour, 0.15), darker(colour, 0.62)) + halo(50, 50, 66, lighter(colour, 0.2), 1);

/**
 * The pattern that a tone makes on water: the higher the tone, the more lobes.
 * @type {(recipe: { colour: string, lobes: number }) => string}
 */
export function ripples({ colour, lobes }) {
  const rings = each(11, (ring) => {
    const path = curve((t) => {
      const ripple = 1 + 0.085 * (ring / 10) * Math.cos(TURN * t * lobes + (ring % 2) * Math.PI);
      const radius = (7 + ring * 3.1) * ripple;
      return [50 + radius * Math.sin(TURN * t), 50 - radius * Math.cos(TURN * t)];
    }, 360);
    return line(path, lighter(colour, 0.85), 0.55, 1 - ring * 0.065);
  });
  return glow(colour) + rings + halo(50, 50, 16, '#ffffff', 0.8) + disc(50, 50, 3.2, '#fff');
}

/** @type {(recipe: { colour: string, petals: number }) => string} */
export function lotus({ colour, petals }) {
  const light = lighter(colour, 0.85);
  const width = Math.min(21, 8 + 60 / petals, 150 / petals);
  const petal = `M0 -9C${-width} -18 ${-width * 0.7} -29 0 -39C${width * 0.7} -29 ${width} -18 0 -9`;
  /** @type {(turn: number, scale: number, opacity: number) => string} */
  const crown = (turn, scale, opacity) =>
    each(petals, (at) => {
      return `<path d="${petal}" transform="translate(50 50) rotate(${90 + (360 * (at + turn)) / petals})
        scale(${scale})" fill="${light}" fill-opacity="${opacity}" stroke="${light}" stroke-width="0.5"/>`;
    });
  return `${glow(colour)}${petals > 2 ? crown(0.5, 0.8, 0.1) : ''}${crown(0, 1, 0.24)}
    ${disc(50, 50, 13.5, light)}${disc(50, 50, 12.8, colour)}
    ${halo(50, 50, 13, '#ffffff', 0.9)}${disc(50, 50, 3.2, '#fff')}
    <circle cx="50" cy="50" r="43" fill="none" stroke="${light}" stroke-width="0.3" opacity="0.5"/>`;
}

/**
 * The chakras, one above another.
 * @type {(recipe: { colour: string, chakras: string[] }) => string}
 */
export function column({ colour, chakras }) {
  const rings = each(5, (ring) => disc(50, 50, 18 + ring * 9, '#fff', 0.03));
  const lights = each(chakras.length, (at) => {
    const [y, bright] = [84.5 - at * 11.5, lighter(chakras[at] ?? colour, 0.25)];
    return halo(50, y, 17, bright, 0.9) + disc(50, y, 4.4, bright) + disc(50, y, 1.3, '#fff');
  });
  return backdrop(darker(colour, 0.7), darker(colour, 0.3)) + stars(40, 3) + rings + lights;
}

/**
 * The figure that two pendulums in this ratio draw as they come to rest.
 * @type {(recipe: { colour: string, ratio: [number, number] }) => string}
 */
export function figure({ colour, ratio: [across, down] }) {
  const turns = Math.round(44 / (across + down));
  const path = curve((t) => {
    const [angle, size] = [TURN * t * turns, 35 * Math.exp(-t * 0.75)];
    return [
      50 + size * Math.sin(across * angle + t * 0.7 + 0.5),
      50 + size * Math.sin(down * angle),
    ];
  }, 5000);
  return glow(colour) + line(path, lighter(colour, 0.88), 0.36, 0.9);
}

/**
 * A noise's spectrum, falling towards its high end.
 * @type {(recipe: { colour: string, slope: number }) => string}
 */
export function bars({ colour, slope }) {
  const heights = each(15, (at) => {
    const half = 30 / (1 + at / 3.5) ** slope + 1.6 * Math.sin(at * 2.4);
    const path = `M${15 + at * 5} ${50 - half}V${50 + half}`;
    return line(path, lighter(colour, 0.85), 2.6, 1 - at * 0.035);
  });
  return glow(colour) + heights;
}
