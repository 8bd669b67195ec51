import { expect, test } from 'vitest';
import { fold } from './folding.ts';

test.for([
  ['آلَام', 'الام'],
  ['إحـــسان', 'احسان'],
  ['مستشفى', 'مستشفي'],
  ['صحة', 'صحه'],
  ['CAFÉ ٣', 'cafe 3'],
])('%s folds to %s', ([text, folded]) => expect(fold(text)).toBe(folded));
