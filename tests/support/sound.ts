/** The power at one frequency (Goertzel). */
function powerAt(samples, cyclesPerSample) {
  const factor = 2 * Math.cos(2 * Math.PI * cyclesPerSample);
  let last = 0;
  let before = 0;
  for (let at = 0; at < samples.length; at += 1) {
    const next = samples[at] + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

/** The loudest frequency between two, around this second: found coarsely, and then to 0.05 Hz. */
export function loudestFrequency(samples, rate, second, [lowest, highest] = [50, 3000]) {
  const loudest = (seconds, from, to, step) => {
    const piece = samples.slice(second * rate, (second + seconds) * rate);
    const windowed = piece.map(
      (sample, at) => sample * Math.sin((Math.PI * at) / piece.length) ** 2,
    );
    const candidates = Array.from({ length: (to - from) / step }, (_, at) => from + at * step);
    return candidates
      .map((hz) => [powerAt(windowed, hz / rate), hz])
      .sort(([a], [b]) => b - a)[0][1];
  };
  const rough = loudest(0.125, lowest, highest, 5);
  const close = loudest(1, rough - 5, rough + 5, 0.5);
  return loudest(2, close - 0.5, close + 0.5, 0.05);
}

export function peakOf(samples) {
  let peak = 0;
  for (let at = 0; at < samples.length; at += 1) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

/** The largest fourth difference. Tones give next to none, and a click about three times its step. */
export function sharpnessOf(samples) {
  let most = 0;
  for (let at = 4; at < samples.length; at += 1) {
    const ends = samples[at] + samples[at - 4];
    const between = samples[at - 1] + samples[at - 3];
    most = Math.max(most, Math.abs(ends - 4 * between + 6 * samples[at - 2]));
  }
  return most;
}

/** The level of each window of this many seconds, in decibels below full scale. */
export function levelsOf(samples, rate, seconds) {
  const size = Math.round(seconds * rate);
  return Array.from({ length: Math.floor(samples.length / size) }, (_, window) => {
    const piece = samples.subarray(window * size, (window + 1) * size);
    return 10 * Math.log10(piece.reduce((sum, sample) => sum + sample * sample, 1e-9) / size);
  });
}

export function spreadOf(levels) {
  return Math.max(...levels) - Math.min(...levels);
}

/** The share of a sound's power that lies above about this frequency, in decibels. */
export function shareAbove(samples, rate, hertz) {
  let [all, above] = [0, 0];
  for (let from = 0; from + 64 <= samples.length; from += 640) {
    const piece = samples
      .slice(from, from + 64)
      .map((sample, at) => sample * Math.sin((Math.PI * at) / 64) ** 4);
    for (let bin = 0; bin < 32; bin += 1) {
      const power = powerAt(piece, bin / 64);
      all += power;
      if ((bin * rate) / 64 > hertz) above += power;
    }
  }
  return 10 * Math.log10(above / all);
}
