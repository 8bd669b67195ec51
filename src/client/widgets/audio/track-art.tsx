import type { ReactElement } from 'react';
import type { Track } from '#domain/catalogue/tracks.ts';

/** A track's picture, drawn from its colour: rings for a tone, a lotus for a chakra. */
export function TrackArt({ track, size }: { track: Track; size: number }): ReactElement {
  const petals = track.kind === 'chakra' ? track.petals : 0;
  const width = Math.min(17, 90 / petals);
  return (
    <svg viewBox="-50 -50 100 100" width={size} height={size} aria-hidden>
      <rect x={-50} y={-50} width={100} height={100} rx={24} fill={track.colour} />
      <g fill="none" stroke="#fff" strokeWidth={1.8} strokeLinejoin="round">
        {petals === 0 && [29, 39].map((r) => <circle key={r} r={r} opacity={1.3 - r / 38} />)}
        {Array.from({ length: petals }, (_, index) => (
          <path
            key={index}
            d={`M${-width / 2} -17Q${-width} -29 0 -39Q${width} -29 ${width / 2} -17`}
            transform={`rotate(${(360 * index) / petals + 90})`}
          />
        ))}
        {petals > 0 && <circle r={18} fill={track.colour} />}
      </g>
      {petals > 0 ? (
        <circle r={5} fill="#fff" />
      ) : (
        <text y={8} fill="#fff" fontSize={23} fontWeight={600} textAnchor="middle">
          {track.frequency}
        </text>
      )}
    </svg>
  );
}
