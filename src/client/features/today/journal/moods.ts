import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Annoyed, Frown, Laugh, type LucideIcon, Meh, Smile } from 'lucide-react';
import type { Mood } from '#domain/today/journal/journal.ts';

export const moodLooks: Record<Mood, [MessageDescriptor, LucideIcon]> = {
  1: [msg({ message: 'Hard', context: 'a day' }), Frown],
  2: [msg({ message: 'Low', context: 'a day' }), Annoyed],
  3: [msg({ message: 'Okay', context: 'a day' }), Meh],
  4: [msg({ message: 'Good', context: 'a day' }), Smile],
  5: [msg({ message: 'Great', context: 'a day' }), Laugh],
};
