import { SAMPLE_RATE } from './signal.ts';

/** The two stages of ITU-R BS.1770's K-weighting, as `[b0, b1, b2, a1, a2]` at this sample rate. */
function kWeighting(): number[][] {
  const stage = (hertz: number, q: number): { k: number; d: number; poles: number[] } => {
    const k = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const d = 1 + k / q + k * k;
    return { k, d, poles: [(2 * (k * k - 1)) / d, (1 - k / q + k * k) / d] };
  };
  const { k, d, poles } = stage(1682, Math.SQRT1_2);
  const high = 10 ** (4 / 20);
  const middle = Math.sqrt(2 * high) * k;
  const zeros = [high + middle + k * k, 2 * (k * k - high), high - middle + k * k];
  return [
    [...zeros.map((zero) => zero / d), ...poles],
    [1, -2, 1, ...stage(38.1, 0.5).poles],
  ];
}

/** A meter for one ear. Given its blocks in order, it returns each one's energy as it is heard. */
export function energyMeter(): (block: Float32Array) => number {
  const stages = kWeighting().map((weights) => ({ weights, first: 0, second: 0 }));
  return (block) => {
    const heard = block.slice();
    for (const stage of stages) {
      const [b0 = 0, b1 = 0, b2 = 0, a1 = 0, a2 = 0] = stage.weights;
      let { first, second } = stage;
      for (let index = 0; index < heard.length; index += 1) {
        const input = heard[index] ?? 0;
        const output = b0 * input + first;
        first = b1 * input - a1 * output + second;
        second = b2 * input - a2 * output;
        heard[index] = output;
      }
      Object.assign(stage, { first, second });
    }
    let energy = 0;
    for (let index = 0; index < heard.length; index += 1) energy += (heard[index] ?? 0) ** 2;
    return energy;
  };
}

/** The power, summed over both ears, of a sound of this loudness in LUFS. */
export function powerOf(lufs: number): number {
  return 10 ** ((lufs + 0.691) / 10);
}
