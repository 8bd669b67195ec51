import { msg } from '@lingui/core/macro';
import { DAY_MS } from '#domain/limits.ts';
import type { Locale } from '#domain/locale.ts';
import { hashOf } from '../../auth/link-tokens.ts';
import { type Email, sendEmail } from '../../mail/email.ts';
import type { Services } from '../../services.ts';

/** It gives the sender's verified address alone: her name and the plan's are text that she typed. */
function invitationEmail(sender: string, token: string): Email {
  return {
    subject: msg`You are invited to Masar`,
    paragraphs: [
      msg`${sender} has sent you a programme on Masar. To see it, register with this address. Using Masar takes a subscription.`,
    ],
    button: { label: msg`Create an account`, path: '/register' },
    footLink: { label: msg`Stop all invitations`, path: `/invitation?token=${token}` },
  };
}

/** An address gets one mail a day at most, whoever invites it. The other offers wait all the same. */
export async function mailInvitations(
  services: Services & { locale: Locale },
  sender: string,
  emails: string[],
): Promise<void> {
  const { db, now, locale } = services;
  for (const email of emails) {
    const due = await db
      .updateTable('invitees')
      .set({ mailedAt: now() })
      .where('emailHash', '=', hashOf(email))
      .where('refused', '=', 0)
      .where('mailedAt', '<=', now() - DAY_MS)
      .returning('token')
      .executeTakeFirst();
    if (due)
      await sendEmail(services, { name: '', email, locale }, invitationEmail(sender, due.token));
  }
}
