import type { ReactElement } from 'react';
import type { Gender } from '#domain/communication/healing/body.ts';
import styles from './person.module.css';

const MIRROR = 'matrix(-1 0 0 1 200 0)';

function Limbs(): ReactElement {
  return (
    <>
      <ellipse className={styles.skin} cx="42" cy="243" rx="8" ry="14" />
      <path className={styles.sleeve} d="M68 101Q54 130 51 165L44 222" />
      <path className={styles.hair} d="M70 408h23v14q0 4-4 4H66q-6-1-3-7z" />
    </>
  );
}

function Face(): ReactElement {
  return (
    <path
      className={styles.features}
      d="M86 39q5-3 10-1M104 38q5-2 10 1M87 44q4 3 8 0M105 44q4 3 8 0M100 46l-2 7h4M94 60q6 4 12 0"
    />
  );
}

function Man(): ReactElement {
  return (
    <>
      <path className={styles.trousers} d="M63 250h74l-6 162h-25l-6-127-6 127H69z" />
      <path className={styles.shade} d="M91 66h18v30H91z" />
      <path
        className={styles.cloth}
        d="M89 82q11 13 22 0l23 8q8 4 7 18l-5 62 4 88H60l4-88-5-62q-1-14 7-18z"
      />
      <path className={styles.seam} d="M100 90v48" />
      <ellipse className={styles.shade} cx="77" cy="48" rx="4" ry="7" />
      <ellipse className={styles.shade} cx="123" cy="48" rx="4" ry="7" />
      <ellipse className={styles.skin} cx="100" cy="47" rx="22" ry="27" />
      <path className={styles.hair} d="M78 43q-5-28 22-28t22 28q-2-13-7-17-15 3-30 0-5 4-7 17z" />
    </>
  );
}

function Woman(): ReactElement {
  return (
    <>
      <path
        className={styles.cloth}
        d="M88 82h24l20 8q8 4 7 18l-8 67 21 235q-52 10-104 0l21-235-8-67q-1-14 7-18z"
      />
      <path className={styles.seam} d="M70 176q30 7 60 0M88 200l-8 205M112 200l8 205" />
      <path
        className={styles.scarf}
        d="M100 13c-23 0-29 19-29 37 0 16 5 24 7 32-8 10 2 34 22 38 20-4 30-28 22-38 2-8 7-16 7-32 0-18-6-37-29-37z"
      />
      <path className={styles.seam} d="M80 82q22 16 41-6M84 98q18 10 35-6" />
      <ellipse className={styles.skin} cx="100" cy="48" rx="21" ry="25" />
    </>
  );
}

/** A clothed figure, facing front, in a box of 200 by 440. It belongs inside an `svg`. */
export function Person({ gender }: { gender: Gender }): ReactElement {
  return (
    <g className={styles.person} data-gender={gender}>
      <Limbs />
      <g transform={MIRROR}>
        <Limbs />
      </g>
      {gender === 'male' ? <Man /> : <Woman />}
      <Face />
    </g>
  );
}

/** The back of a right hand, in a box of 110 by 200. */
export function Hand(): ReactElement {
  return (
    <g className={styles.person}>
      <path
        className={styles.finger}
        d="M32 85 28 28M51 82 50 16M69 85l3-59M85 95l9-43M30 138 4 100"
      />
      <path className={styles.skin} d="M23 82h70q5 48-9 83v30H36v-30q-16-25-13-83z" />
      <path className={styles.crease} d="M41 60v24M60 58v26M80 68l-3 20" />
      <path className={styles.nail} d="M28 27v4M50 15v4M72 25v4M94 52l-.6 3M4 100l2 3" />
      <rect className={styles.cloth} x="31" y="178" width="58" height="22" rx="5" />
    </g>
  );
}
