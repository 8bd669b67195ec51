import { execFile, spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { writeXlsx } from '#domain/plans/spreadsheets/write-xlsx.ts';
import { streamXlsx } from '#server/stream-xlsx.ts';
import { action, read } from '#tests/support/sheets.ts';

const installed = !spawnSync('soffice', ['--version']).error;

const details = { quantity: 2.5, weight: 12, startDate: '2027-01-01', endDate: '2027-12-31' };
const goals = [
  { name: 'الجري', actions: [action('=1+1', { ...details, complete: true, note: 'a\nb' })] },
  { name: 'الجري', actions: [] },
];
const plan = { name: 'Year', aspects: [{ name: 'الصحة', goals }] };

describe.runIf(installed || process.env.TEST_LIBREOFFICE === '1')('in LibreOffice', () => {
  let folder;
  beforeAll(async () => void (folder = await mkdtemp(join(tmpdir(), 'masar-office-'))));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  afterEach(() => vi.unstubAllEnvs());

  /** Exports the plan, and gives it as LibreOffice saves it in `format`. */
  function converted(locale, format, exported = plan) {
    return saved(writeXlsx({ plan: exported, locale, userName: 'Sara' }), format);
  }

  async function saved(bytes, format) {
    const file = join(folder, 'plan.xlsx');
    const out = await mkdtemp(join(folder, 'out-'));
    await writeFile(file, bytes);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const args = [profile, '--headless', '--convert-to', format, '--outdir', out, file];
    await promisify(execFile)('soffice', args);
    return readFile(join(out, `plan.${format}`));
  }

  test('the console’s export keeps text as text', async () => {
    const rows = [['=1+1', '+966501234567', null, 2.5, new Date('2027-03-10T23:00:00Z')]];
    const xml = await saved(streamXlsx([...'ABCDE'], Readable.from([rows]), 'ar'), 'fods');
    const cells = String(xml).matchAll(/office:value-type="(\w+)"[^>]*>\s*<text:p>(.*?)</g);
    expect([...cells].slice(5).map(([, type, shown]) => `${type} ${shown}`)).toEqual([
      'string =1+1',
      'string +966501234567',
      'float 2.5',
      'date 10-03-2027',
    ]);
  });

  test.each([
    ['America/Los_Angeles', -8, 'en', 'lr-tb'],
    ['Asia/Riyadh', 3, 'ar', 'rl-tb'],
    ['Pacific/Kiritimati', 14, 'en', 'lr-tb'],
  ])('an export made and opened in %s has its dates, numbers and text', async (...example) => {
    const [zone, hours, locale, direction] = example;
    vi.stubEnv('TZ', zone);
    expect(new Date('2027-01-01').getTimezoneOffset()).toBe(-hours * 60);
    const xml = String(await converted(locale, 'fods'));
    const all = (pattern) => [...xml.matchAll(pattern)].map((match) => match.slice(1).join(' '));
    expect(all(/office:date-value="([^"]+)"[^>]*>\s*<text:p>([^<]*)/g)).toEqual([
      '2027-01-01 01-01-2027',
      '2027-12-31 31-12-2027',
    ]);
    expect(all(/office:value-type="float" office:value="([^"]+)"/g)).toEqual(['2.5', '12']);
    expect(all(/office:value-type="(\w+)"[^>]*>\s*<text:p>=1\+1</g)).toEqual(['string']);
    expect(xml).not.toContain('table:formula');
    expect(all(/<style:table-properties [^>]*writing-mode="([^"]+)"/g)).toEqual([direction]);
  });

  test('an export that was saved again still comes back equal', async () => {
    const habit = action('المشي', {
      ...{ repeat: { times: 3, per: 'week' }, repeatFrom: '2027-01-02', remindAt: '07:05' },
      days: { owner: { '2027-01': '-dds' } },
      entries: [{ date: '2027-01-03', amount: 2.5 }],
    });
    const lived = {
      ...plan,
      aspects: [...plan.aspects, { name: 'A', goals: [{ name: 'G', actions: [habit] }] }],
    };
    expect((await read(await converted('ar', 'xlsx', lived))).plan).toEqual(lived);
  });
});
