import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Poster } from '#domain/preparation/posters/poster.ts';
import { templateChanges, templateName, templates } from '#domain/preparation/posters/templates.ts';
import { Choices, PictureChoice } from './choices.tsx';
import { PosterCanvas } from './drawing/poster-canvas.tsx';

interface ChooserProps {
  poster: Poster;
  /** The template in use. */
  slug?: string;
  onChoose: (changes: Partial<Poster>) => void;
}

/** Each template, as this poster would look in it. */
export function TemplateChooser({ poster, slug, onChoose }: ChooserProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const words = { name: poster.name || t`My goals`, goals: poster.goals ?? t`One step every day` };
  return (
    <Choices label={t`Templates`}>
      {templates.map((template) => {
        const changes = templateChanges(template, locale, poster.coverUrl);
        return (
          <PictureChoice
            key={template.slug}
            name={templateName(template)?.[locale] ?? template.slug}
            chosen={template.slug === slug}
            onChoose={() => onChoose(changes)}
          >
            <PosterCanvas poster={{ ...poster, ...words, ...changes }} pixels={360} />
          </PictureChoice>
        );
      })}
    </Choices>
  );
}
