import { msg } from '@lingui/core/macro';
import type { Email } from '../../mail/email.ts';
import { codeBlank, tokenBlank } from '../../mail/secrets.ts';

export function verifyEmail(secretId: string, isChange: boolean): Email {
  return {
    subject: msg`Verify your e-mail address`,
    paragraphs: [
      isChange
        ? msg`Verify this address to make it the new address of your Masar account.`
        : msg`Welcome to Masar. Verify your address to open your account.`,
    ],
    button: {
      label: msg`Verify my address`,
      path: `/verify?token=${tokenBlank(secretId)}${isChange ? '&change=1' : ''}`,
    },
    code: codeBlank(secretId),
    secretId,
    footnote: msg`The link and the code work once, within 24 hours. If you did not ask for them, ignore this mail.`,
  };
}

export function resetEmail(secretId: string): Email {
  return {
    subject: msg`Reset your password`,
    paragraphs: [msg`We were asked to reset the password of your Masar account.`],
    button: {
      label: msg`Choose a new password`,
      path: `/forget/reset?user=${tokenBlank(secretId)}`,
    },
    secretId,
    footnote: msg`The link works once, within an hour. If you did not ask for it, ignore this mail: your password stays as it is.`,
  };
}

export const passwordChangedEmail: Email = {
  subject: msg`Your password was changed`,
  paragraphs: [
    msg`The password of your Masar account was changed, and your other devices were logged out.`,
    msg`If this was not you, reset it now.`,
  ],
  button: { label: msg`Reset your password`, path: '/forget' },
};

export function addressChangedEmail(email: string): Email {
  return {
    subject: msg`Your e-mail address was changed`,
    paragraphs: [
      msg`Your Masar account now uses the address ${email}.`,
      msg`If this was not you, contact support at once.`,
    ],
  };
}
