import { expect, test } from 'vitest';
import { hasPortalAccess } from './user.ts';

const end = Date.parse('2027-01-01');
const member = { subscriptionStatus: 'approved', subscription: { endDate: '2027-01-01' } };

test('the end date closes the portal offline, and a clock that runs ahead does not', () => {
  expect(hasPortalAccess(member, end - 1, 0)).toBe(true);
  expect(hasPortalAccess(member, end, end - 1)).toBe(false);
  expect(hasPortalAccess(member, end + 2, end + 1)).toBe(true);
  expect(hasPortalAccess({ ...member, subscriptionStatus: 'expired' }, 0, 0)).toBe(false);
});
