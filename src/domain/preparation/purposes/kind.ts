import { msg } from '@lingui/core/macro';
import { defineKind, viewHead } from '../../documents/kind.ts';
import { numbered } from '../../short-lists.ts';
import {
  isFinished,
  type Purpose,
  type PurposeAspect,
  purposeContent,
  statusOf,
  type Target,
} from './purpose.ts';

export const purposes = defineKind<Purpose, { aspects: PurposeAspect; targets: Target }>({
  name: 'purpose',
  label: msg`Purpose`,
  path: '/message',
  content: purposeContent,
  sharedAs: 'message',
  ownerFields: ['archived'],
  parts: {
    aspects: { label: msg`Aspect`, param: 'aspectId' },
    targets: { label: msg`Target`, param: 'targetId' },
  },
  fields: {
    name: msg`Name`,
    content: msg`Purpose message`,
    selectedValues: msg`Values`,
    step: msg`Step`,
  },
  toggles: { selected: msg`Chosen`, archived: msg`Archived` },
  followers: { selectedValues: ['unranked'] },
  silentFields: ['step'],
  title: (purpose) => purpose.name,
  link: (id) => `/content/preparation/purposes?open=${id}`,
  view: (doc) => {
    const { name, step, content, selectedValues } = doc.data;
    const aspects = doc.data.aspects.map((aspect) => ({
      ...aspect,
      completed: isFinished(aspect),
      targets: aspect.targets.map((target, order) => ({ ...target, order, aspectId: aspect.id })),
    }));
    const chosen = aspects.filter(({ selected }) => selected);
    return {
      ...viewHead(doc),
      name,
      step,
      status: statusOf(doc.data),
      content,
      aspects,
      selectedAspects: chosen,
      selectedTargets: chosen.flatMap(({ targets }) => targets.filter((one) => one.selected)),
      selectedValues: numbered(doc.id, selectedValues ?? []),
    };
  },
});
