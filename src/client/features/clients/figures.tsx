import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { DateText } from '#client/i18n/date-text.tsx';
import { Digits } from '#client/i18n/digits.tsx';
import { Badge } from '#client/ui/notice.tsx';
import { SharedAgo } from '#client/widgets/sharing/shared-ago.tsx';
import type { RosterRow } from '#domain/clients/roster-order.ts';

export interface Figure {
  label: MessageDescriptor;
  /** False where she has nothing to count. */
  of: (row: RosterRow) => ReactNode;
}

function marked(isConcern: boolean, value: ReactNode): ReactNode {
  return isConcern ? <Badge tone="warning">{value}</Badge> : value;
}

/** How a client stands, as the roster, her page and her report say it. */
export const figures: Figure[] = [
  {
    label: msg`Overdue`,
    of: ({ programmes, overdue }) =>
      programmes.length > 0 && marked(overdue > 0, <Digits>{overdue}</Digits>),
  },
  {
    label: msg`Habits in two weeks`,
    of: ({ kept, due, isSlipping }) =>
      due > 0 &&
      marked(
        isSlipping,
        <Trans>
          {kept} of {due}
        </Trans>,
      ),
  },
  {
    label: msg`Last activity`,
    of: ({ activeAt, isQuiet }) =>
      activeAt !== undefined && marked(isQuiet, <SharedAgo at={activeAt} />),
  },
  {
    label: msg`Last session`,
    of: ({ lastSession }) => lastSession !== undefined && <DateText date={lastSession} />,
  },
];
