import { expect, test } from '#tests/support/kit.ts';
import { HealingPage } from '#tests/support/pages/healing.ts';
import { SharesPage } from '#tests/support/pages/shares.ts';
import { Camera, cameraPhone } from './camera.ts';
import { keepOneLanguage } from './samples.ts';

const typed = {
  ar: {
    plan: ['عام القراءة', 'التعلّم', 'قراءة كتاب كل شهر'],
    actions: ['اختيار الكتاب الأول', 'عشر صفحات كل مساء'],
    playlist: 'قبل النوم',
    search: 'صداع',
    client: 'سلمى',
    note: 'هدأت سريعًا هذه المرة.',
  },
  en: {
    plan: ['A year of reading', 'Learning', 'Read a book a month'],
    actions: ['Choose the first book', 'Ten pages each evening'],
    playlist: 'Before sleep',
    search: 'headache',
    client: 'Omar',
    note: 'He settled quickly this time.',
  },
};

for (const [language, words] of Object.entries(typed)) {
  test.describe(language, () => {
    test.use({ language, ...cameraPhone });
    const cameraFor = (app, id) => new Camera(app, `training-${id}`, language);

    test('a plan is made, shared, and changed offline', async ({ app, page, network }) => {
      const [plan, aspect, goal] = words.plan;
      const [first, second] = words.actions;
      await app.signIn();
      const offline = cameraFor(app, 'offline');
      await app.readyOffline();
      await offline.ring('ready', offline.text('Ready to work offline'));

      const making = cameraFor(app, 'plan');
      await app.plans.show();
      for (const [name, label, text] of [
        ['name', 'New plan', plan],
        ['aspect', 'New aspect', aspect],
        ['goal', 'New goal', goal],
        ['action', 'New action', first],
      ]) {
        const field = making.byRole('textbox', label);
        await field.fill(text);
        await making.ring(name, field);
        await field.press('Enter');
      }
      await app.plan.addAction(goal, second);
      await app.plan.checkbox(first).check();
      await making.ring('tick', app.plan.action(first));

      const sharing = cameraFor(app, 'sharing');
      const shares = new SharesPage(app);
      await sharing.ring('button', sharing.button('Tools'));
      await shares.open();
      await shares.field.fill('member@masar.test');
      await sharing.ring('address', shares.field);
      await sharing.ring('access', shares.dialog.locator('fieldset').first());
      await shares.send('member@masar.test');
      await sharing.ring('list', shares.recipient('member@masar.test'));
      await shares.close();

      await app.synced();
      await network.offline();
      await app.plan.checkbox(second).check();
      await app.waiting(1);
      await offline.ring('work', app.plan.action(second));
      await app.sync.indicator.click();
      await expect(page).toHaveURL('/sync');
      await offline.ring('waiting', app.sync.indicator);
      await network.online();
      await app.synced();
      await offline.from('synced');
    });

    test('a playlist, the guide and a session', async ({ app, page, server }) => {
      const member = await server.as('member');
      await keepOneLanguage(member, language);
      await app.signIn('member');
      const listening = cameraFor(app, 'playlist');
      await listening.visit('playlists');
      const name = listening.byRole('textbox', 'New playlist');
      await name.fill(words.playlist);
      await listening.ring('name', name);
      await name.press('Enter');
      const list = app.listen.playlist(words.playlist);
      await listening.ring('add', listening.button('Add tracks', undefined, list));
      await app.synced();
      const [{ id }] = (await member.get('/playlist')).body;
      for (const entityId of ['rain', 'sea'])
        await member.post(`/playlist/${id}/track`, { entityName: 'otherSource', entityId });
      await expect(app.listen.tracksOf(words.playlist)).toHaveCount(2);
      await listening.ring('order', list.locator('button:has(.lucide-grip-vertical)').first());
      await listening.ring('download', listening.button('Download', undefined, list));

      const guide = new HealingPage(app);
      const reading = cameraFor(app, 'guide');
      await guide.show('/symptoms/female');
      await reading.from('figure', guide.byRole('navigation', 'Parts of the body'));
      const search = guide.byRole('searchbox', 'Search the conditions');
      await search.fill(words.search);
      await reading.from('search', search);
      await guide.conditions.first().click();
      await reading.ring('care', guide.dialog.locator('[data-tone=warning]'));
      await reading.ring('use', guide.button('Send as an intention'));

      const session = cameraFor(app, 'session');
      await guide.show('/session');
      await guide.begin({ name: words.client, caseId: 'stress', rating: '5' });
      await guide.button('Step back').click();
      await session.from('start', page.locator('main form'));
      await guide.button('Begin the session').click();
      await session.from('tap', guide.step);
      for (let point = 0; point < 3; point += 1) await guide.next();
      await guide.byRole('textbox', 'How strong is it now?').fill('1');
      await session.from('rate', guide.step);
      await guide.next();
      await guide.next();
      await guide.byRole('textbox', 'Note').fill(words.note);
      await session.from('note', guide.step);
      await guide.button('Save the session').click();
      await guide.named('button', words.client).first().click();
      await session.ring('progress', guide.byRole('list', 'Progress with this person'));
    });
  });
}
