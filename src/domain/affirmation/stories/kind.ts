import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { type Story, storyContent } from './story.ts';

export const stories = defineKind<Story>({
  name: 'story',
  label: msg`Story`,
  path: '/story',
  content: storyContent,
  parts: {},
  fields: { name: msg`Name`, duration: msg`Minutes`, imageUrl: msg`Picture` },
  title: (story) => story.name,
  link: (id) => `/content/affirmation/createpossibility/story?open=${id}`,
  view: (doc) => ({ ...viewHead(doc), ...doc.data }),
});
