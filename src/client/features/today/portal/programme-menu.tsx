import { Link, type LinkProps } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { Marked } from '#client/ui/marked.tsx';
import { hueOf, type Programme } from '#client/ui/page.tsx';
import type { TileRow } from '#client/ui/tiles.tsx';
import { TutorialButton } from '#client/widgets/catalogue/video/tutorial-button.tsx';
import { UnseenBadge } from '#client/widgets/sharing/unseen-badge.tsx';
import type { EntityName } from '#domain/sharing/terms.ts';
import styles from './programme-menu.module.css';

interface Tool extends Omit<TileRow, 'hint' | 'mark'> {
  /** The kinds whose unseen shares it counts. */
  shares?: EntityName | EntityName[];
}

interface ProgrammeMenuProps {
  /** Also the slug of its tutorial video. */
  programme: Programme;
  title: string;
  /** What it is for, in a line. */
  hint: string;
  to: LinkProps['to'];
  tools: Tool[];
}

export function ProgrammeMenu(props: ProgrammeMenuProps): ReactElement {
  const { programme, title, hint, to, tools } = props;
  return (
    <section aria-label={title} className={styles.menu} style={{ '--hue': hueOf(programme) }}>
      <header>
        <h2>
          <Link to={to}>
            {title} <ChevronRight />
          </Link>
        </h2>
        <TutorialButton slug={programme} name={title} />
      </header>
      <Hint>{hint}</Hint>
      <ul>
        {tools.map(({ icon: Icon, label, shares, ...link }) => (
          <li key={link.to}>
            <Link {...link}>
              <span className={styles.mark}>
                <Marked mark={shares && <UnseenBadge entityName={shares} />}>
                  <Icon />
                </Marked>
              </span>
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
