import { expect, test } from 'vitest';
import faq from '#content/catalogue/faq.json' with { type: 'json' };
import guide from '#content/catalogue/guide.json' with { type: 'json' };
import { translator } from '#tests/support/translator.ts';

const arabic = translator('ar');

const pages = guide.map(({ id, name, description }) => ({
  id: `guide/${id}`,
  question: name,
  answer: description,
}));

const quoted = [...faq, ...pages].flatMap(({ id, question, answer }) =>
  [...`${question.en} ${answer.en}`.matchAll(/“(.+?)”/g)].map(([, name]) => ({
    id,
    name,
    text: `${question.ar} ${answer.ar}`,
  })),
);

test.for(quoted)('$id calls $name what the app does, in both languages', ({ name, text }) => {
  expect(text).toContain(`«${arabic(name)}»`);
});
