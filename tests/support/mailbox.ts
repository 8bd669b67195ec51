import { once } from 'node:events';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on a free local port, and the mail that it has received. */
export class Mailbox {
  url;
  mails = [];
  /** Set to an SMTP reply, such as "451 Try later", to refuse every recipient with it. */
  refusing;
  /** How many times a recipient was offered. */
  offers = 0;
  #read = new Set();
  #smtp = new SMTPServer({
    authOptional: true,
    hideSTARTTLS: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) => {
      this.offers += 1;
      const { refusing: reply } = this;
      done(reply && Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) }));
    },
    onData: async (stream, { envelope }, done) => {
      const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
      this.mails.push({
        ...mail,
        recipients: envelope.rcptTo.map(({ address }) => address),
        link: /^https?:\S+/m.exec(mail.text)?.[0],
        code: /: (\d{6})$/m.exec(mail.text)?.[1],
      });
      done();
    },
  });

  async start() {
    // A server that stops in the middle of a conversation is no fault of the mailbox's.
    this.#smtp.on('error', () => undefined);
    await once(this.#smtp.listen(0, '127.0.0.1'), 'listening');
    this.url = `smtp://127.0.0.1:${this.#smtp.server.address().port}`;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.#smtp.close(resolve));
  }

  /** Waits for the oldest unread mail to `address`. It has its `link` and `code` picked out. */
  async next(address) {
    for (let waited = 0; waited < 30_000; waited += 20) {
      const mail = this.mails.find(
        (each) => each.recipients.includes(address) && !this.#read.has(each),
      );
      if (mail) return this.#read.add(mail) && mail;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`No mail came for ${address}`);
  }
}
