import { Trans as LinguiTrans, type TransProps } from '@lingui/react';
import type { ReactElement } from 'react';

/**
 * What the `Trans` macro compiles to: see `lingui.config.ts`. Lingui looks for its own tags after it
 * has filled the values in, and would drop those of a name such as `<b>x</b>`. An element it leaves be.
 */
export function Trans({ values = {}, ...props }: TransProps): ReactElement {
  const asText = Object.entries(values).map(([name, value]) => {
    return [name, typeof value === 'string' && /[<>]/.test(value) ? <>{value}</> : value];
  });
  return <LinguiTrans {...props} values={Object.fromEntries(asText)} />;
}
