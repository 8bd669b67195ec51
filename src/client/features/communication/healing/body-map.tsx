import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import {
  type Gender,
  type Organ,
  organsOf,
  type Section,
  sections,
} from '#domain/communication/healing/body.ts';
import { Person } from '../person.tsx';
import styles from './body-map.module.css';
import { spots, zooms } from './body-spots.ts';

const LABEL = { width: 82, height: 48, left: 47, right: 313 };

function Marker({ part, zoom }: { part: Section | Organ; zoom: number }): ReactElement {
  const { i18n } = useLingui();
  const { areas, side, y } = spots[part];
  const x = LABEL[side];
  const across = (figureX: number): number => 180 + (figureX - 100) * zoom;
  const [[toX, toY, radius]] = areas;
  const edge = across(side === 'left' ? toX - radius : toX + radius);
  return (
    <>
      <line x1={x} y1={y} x2={edge} y2={toY * zoom} />
      {areas.map(([cx, cy, rx, ry]) => (
        <ellipse key={cx} cx={across(cx)} cy={cy * zoom} rx={rx * zoom} ry={ry * zoom} />
      ))}
      <rect
        x={x - LABEL.width / 2}
        y={y - LABEL.height / 2}
        width={LABEL.width}
        height={LABEL.height}
        rx="14"
      />
      <text x={x} y={y}>
        {i18n._(bodyNames[part])}
      </text>
    </>
  );
}

interface BodyMapProps {
  gender: Gender;
  /** Shows this section's organs, in place of the whole body's sections. */
  section?: Section;
}

/** The figure, on which each part and its label are one link. */
export function BodyMap({ gender, section }: BodyMapProps): ReactElement {
  const { t } = useLingui();
  const zoom = zooms[section ?? 'body'];
  return (
    <nav aria-label={t`Parts of the body`} className={styles.map}>
      <svg viewBox="0 0 360 400">
        <g transform={`translate(${180 - 100 * zoom}) scale(${zoom})`}>
          <Person gender={gender} />
        </g>
        {section
          ? organsOf[section].map((organ) => (
              <Link
                key={organ}
                to="/content/communication/healingguide/symptoms/$gender/$section/$organ"
                params={{ gender, section, organ }}
              >
                <Marker part={organ} zoom={zoom} />
              </Link>
            ))
          : sections.map((one) => (
              <Link
                key={one}
                to="/content/communication/healingguide/symptoms/$gender/$section"
                params={{ gender, section: one }}
              >
                <Marker part={one} zoom={zoom} />
              </Link>
            ))}
      </svg>
    </nav>
  );
}
