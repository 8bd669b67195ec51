import type { Allowance } from '../http/rate-limit.ts';

/** One allowance for all that a user mails to herself. */
export const ownMails: Allowance = { name: 'mail', minutes: 60, perAccount: 20, perAddress: 200 };
