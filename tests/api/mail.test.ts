import { expect } from 'vitest';
import { DAY_MS } from '#domain/limits.ts';
import { removeExpired } from '#server/housekeeping.ts';
import { storedRows } from '#tests/support/stored.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { test } from '#tests/support/with-services.ts';

const forget = (server, { user }) => server.visitor.post('/auth/forget', { email: user.email });
async function deliverAfter(server, ms) {
  await server.services.mailer.deliver();
  server.now += ms;
  await server.services.mailer.deliver();
}

test.for([
  ['ar', 'rtl', 'تأكيد البريد الإلكتروني'],
  ['en', 'ltr', 'Verify your e-mail address'],
])(
  'a mail is in its reader’s language (%s), and a name stays text',
  async ([localization, dir, subject], { server, mailbox }) => {
    const email = 'sara@example.test';
    const name = '<b>x</b>\r\nBcc: spy@example.test {code}';
    await server.visitor.post(
      '/auth/register',
      { name, email, phone: '+966501234567', countryId: 682, password: PASSWORD },
      { localization },
    );
    const mail = await mailbox.next(email);
    expect([mail.subject, mail.recipients, mail.bcc]).toEqual([subject, [email], undefined]);
    for (const text of [
      `lang="${localization}" dir="${dir}"`,
      '&lt;b&gt;x&lt;/b&gt;',
      '{code}',
      mail.code,
    ])
      expect(mail.html).toContain(text);
    expect(mail.html).not.toContain('<b>x');
  },
);

test('mail that fails never fails the request, and is sent once, even after a restart', async ({
  server,
  mailbox,
  member,
}) => {
  mailbox.refusing = '451 Try later';
  expect((await forget(server, member)).status).toBe(200);
  await deliverAfter(server, 4000);
  expect(mailbox.offers).toBe(1);
  await deliverAfter(server, 1000);
  expect([mailbox.offers, mailbox.mails.length]).toEqual([2, 0]);

  mailbox.refusing = undefined;
  await server.restart();
  await deliverAfter(server, 10_000);
  await deliverAfter(server, DAY_MS);
  expect(mailbox.mails.map(({ subject }) => subject)).toEqual(['Reset your password']);
});

test('waiting mail holds no link or code that works, and works when it arrives two days late', async ({
  server,
  mailbox,
  member,
  admin,
}) => {
  const email = 'sara@example.test';
  mailbox.refusing = '451 Try later';
  await forget(server, member);
  await admin.post(`/admin/customers/${member.id}/autologin`);
  const details = { name: 'Sara', phone: '+966501234567', countryId: 682, password: PASSWORD };
  await server.visitor.post('/auth/register', { ...details, email });
  await server.services.mailer.deliver();
  const use = async (text) => {
    const tokenOf = (path) => new RegExp(`${path}\\?\\w+=([\\w-]+)`).exec(text)[1];
    const replies = [
      await server.visitor.post('/auth/autologin', { token: tokenOf('autologin') }),
      await server.visitor.post('/auth/forget/reset', {
        user: tokenOf('reset'),
        password: PASSWORD,
      }),
      await server.visitor.post('/auth/verify', { token: tokenOf('verify') }),
    ];
    return replies.map(({ status }) => status);
  };
  const stored = (await storedRows(server.env)).mails.join();
  expect(await use(stored)).toEqual([400, 400, 400]);
  expect(stored).not.toMatch(/>\d{6}</);

  server.now += 2 * DAY_MS;
  await removeExpired(server.services);
  mailbox.refusing = undefined;
  await server.services.mailer.deliver();
  expect(await use(mailbox.mails.map(({ text }) => text).join())).toEqual([200, 200, 200]);
});

test('a waiting link that a new password has cancelled is not sent', async ({
  server,
  mailbox,
  member,
}) => {
  mailbox.refusing = '451 Try later';
  await forget(server, member);
  await member.put('/user/me/password', { oldPassword: PASSWORD, newPassword: 'Another2pass!' });
  await server.services.mailer.deliver();
  mailbox.refusing = undefined;
  await deliverAfter(server, 60_000);
  expect(mailbox.mails.map(({ subject }) => subject)).toEqual(['Your password was changed']);
});

test('a mail server that is down fails no request', async ({ server, mailbox, member }) => {
  await mailbox.stop();
  expect((await forget(server, member)).body).toEqual({ message: 'success' });
  await server.services.mailer.deliver();
  expect(await server.services.db.selectFrom('mails').select('tries').execute()).toEqual([
    { tries: 1 },
  ]);
});

test('mail is given up at once for an unknown recipient, and otherwise after three days', async ({
  server,
  mailbox,
  member,
}) => {
  mailbox.refusing = '550 5.1.1 No such user';
  await forget(server, member);
  await deliverAfter(server, 60_000);
  expect(mailbox.offers).toBe(1);
  mailbox.refusing = '554 5.7.1 Relay access denied';
  await forget(server, member);
  await deliverAfter(server, 3 * DAY_MS);
  await deliverAfter(server, DAY_MS);
  expect(mailbox.offers).toBe(3);
});

test('a text is mailed to the caller alone, cleaned', async ({ mailbox, member }) => {
  const body =
    '<h1 onclick="x()">Mission</h1><script>x()</script><p>1 &lt; 2 <a href="javascript:x()">a</a><img src="https://x.test/i"></p>';
  const reply = await member.post('/email/me', {
    subject: 'Mine\r\nBcc: a@x.test',
    body,
    to: 'b@x.test',
  });
  const mail = await mailbox.next(member.user.email);
  expect([mail.recipients, mail.messageId]).toEqual([[member.user.email], reply.body.messageId]);
  expect(mail.html.trim()).toBe(
    '<div lang="en" dir="ltr"><h1>Mission</h1><p>1 &lt; 2 <a>a</a></p></div>',
  );
  expect(mail.text.trim()).toBe('Mission\n1 < 2 a');
});
