import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { sameValue } from '../../documents/field-edits.ts';
import { toLocale } from '../../locale.ts';
import type { Matrix } from '../values/matrix.ts';
import { bulleted, spellList } from '../wording.ts';
import { type Purpose, selectedTargets } from './purpose.ts';

/** A purpose that does not say whether its values were ranked is judged by the matrices that hold them. */
export function isUnranked({ selectedValues, unranked }: Purpose, matrices: Matrix[]): boolean {
  const sources = matrices.filter(({ values }) => sameValue(values, selectedValues));
  return unranked ?? (sources.length > 0 && !sources.some(({ ranked }) => ranked));
}

/** The first three, or all ten if they have no order. */
export function guidingValues({ selectedValues, unranked }: Purpose): string[] {
  return selectedValues?.slice(0, unranked ? undefined : 3) ?? [];
}

/** A first wording, for the user to make her own. */
export function suggestMessage(purpose: Purpose, i18n: I18n): string {
  const values = spellList(guidingValues(purpose), toLocale(i18n.locale));
  return bulleted(
    i18n._(msg`My purpose is to live a life guided by ${values}, and to bring about:`),
    selectedTargets(purpose).map(({ name }) => name),
  );
}
