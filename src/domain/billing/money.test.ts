import { expect, test } from 'vitest';
import { formatPrice } from './money.ts';

test('a price shows all of its currency’s decimals, or none if it is whole', () => {
  const shown = (price, currency) => formatPrice({ price, currency }, 'en').replace(/^\D+/, '');
  expect([shown(45.25, 'KWD'), shown(1.125, 'IQD'), shown(10.5, 'YER'), shown(245, 'USD')]).toEqual(
    ['45.250', '1.125', '10.50', '245'],
  );
});
