import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.js';
import { logIn } from './rest-client.ts';

export const DEMO_PASSWORD = 'Demo-pass1!';
export const bin = join(root, 'dist', 'server', 'masar.js');

/** The production build, run as `masar serve --demo` on a free port. */
export class ServerProcess {
  url;
  /** All that it has printed, over every start. */
  output = '';
  #child;

  constructor(
    public env,
    public program = bin,
    private node = process.execPath,
  ) {}

  async start() {
    if (this.url) throw new Error('The server is already running.');
    const env = {
      PATH: process.env.PATH,
      PORT: '0',
      MASAR_DEMO_PASSWORD: DEMO_PASSWORD,
      ...this.env,
    };
    const child = spawn(this.node, [this.program, 'serve', '--demo'], { env });
    const from = this.output.length;
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      let started;
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.output += text;
          started ??= /running at (\S+)\n/.exec(this.output.slice(from))?.[1];
          if (started) resolve(started);
        });
      }
      child.on('close', () => reject(new Error(`The server ended: ${this.output.slice(from)}`)));
    });
    return this;
  }

  /** Starts it again with its clock at `time`, from where it runs on. */
  async restartAt(time) {
    await this.stop();
    const shift = `const{now}=Date;Date.now=()=>now()+(${time - Date.now()})`;
    this.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(shift)}`;
    await this.start();
  }

  get pid() {
    return this.#child.pid;
  }

  /** Resolves to its exit code. */
  async stop(signal = 'SIGTERM') {
    const child = this.#child;
    this.#child = this.url = undefined;
    if (!child || child.exitCode !== null) return child?.exitCode;
    child.kill(signal);
    return (await once(child, 'close'))[0];
  }

  fetch = (path, init?) => fetch(new URL(path, this.url), init);

  /** A REST client for a demo account. It takes one of the account's device slots. */
  as(who = 'friend', deviceId = 'test-client') {
    return logIn(this.fetch, { email: `${who}@masar.test`, password: DEMO_PASSWORD, deviceId });
  }
}
