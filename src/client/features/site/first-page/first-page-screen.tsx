import { Plural, Trans } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSettings } from '#client/data/site.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Accordion } from '#client/ui/accordion.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Hint, Row, Stack } from '#client/ui/layout.tsx';
import { LinkedText } from '#client/ui/linked-text.tsx';
import { Logo } from '#client/ui/logo.tsx';
import { useDocumentTitle } from '#client/ui/page.tsx';
import { ConsentBanner } from '#client/widgets/site/consent-banner.tsx';
import { Footer } from '#client/widgets/site/footer.tsx';
import { UpdateNotice } from '#client/widgets/site/install/update-notice.tsx';
import { LanguageSwitch } from '#client/widgets/site/language-switch.tsx';
import type { FirstPage, FirstPageItem } from '#domain/site/first-page.ts';
import { Prices } from '../prices.tsx';
import styles from './first-page.module.css';
import { SampleSound } from './sample-sound.tsx';

function WayIn(): ReactElement {
  const { trialDays: days } = useSettings();
  return (
    <ButtonLink to="/register" variant="primary">
      {days ? (
        <Plural value={days} one="Try it free for # day" other="Try it free for # days" />
      ) : (
        <Trans>Create an account</Trans>
      )}
    </ButtonLink>
  );
}

/** The words beside a picture say what it shows, so it has none of its own. */
function Picture({ url, lazy }: { url: string | null; lazy?: boolean }): ReactElement | null {
  if (!url) return null;
  return <img src={url} alt="" loading={lazy ? 'lazy' : undefined} className={styles.picture} />;
}

export function FirstPageScreen({
  page,
  questions,
}: Pick<FirstPage, 'questions'> & { page: FirstPageItem }): ReactElement {
  const locale = useLocale();
  useDocumentTitle(page.headline[locale]);
  return (
    <div className={styles.page}>
      <header>
        <strong>
          <Logo size={32} /> <Trans>Masar</Trans>
        </strong>
        <LanguageSwitch />
        <ButtonLink to="/login">
          <Trans>Log in</Trans>
        </ButtonLink>
      </header>
      <main>
        <UpdateNotice />
        <section className={styles.opening}>
          <Stack>
            <h1>{page.headline[locale]}</h1>
            <LinkedText text={page.intro[locale]} />
            <Row>
              <WayIn />
              {page.sampleUrl && (
                <SampleSound url={page.sampleUrl} name={page.sampleName[locale]} />
              )}
            </Row>
            <ConsentBanner />
          </Stack>
          <Picture url={page.picture[locale]} />
        </section>
        {page.sections.length > 0 && (
          <div className={styles.sections}>
            {page.sections.map(({ name, description, picture }, at) => (
              <section key={at}>
                <h2>{name[locale]}</h2>
                <LinkedText text={description[locale]} />
                <Picture url={picture[locale]} lazy />
              </section>
            ))}
          </div>
        )}
        <Stack>
          <Prices />
          <Row>
            <WayIn />
          </Row>
        </Stack>
        <Stack>
          <h2>
            <Trans>Frequently asked questions</Trans>
          </h2>
          {questions.length > 0 && (
            <Accordion
              items={questions.map(({ id, question, answer }) => ({
                id,
                title: question[locale],
                content: <LinkedText text={answer[locale]} />,
              }))}
            />
          )}
          <Link to="/content/faq" className={styles.more}>
            <Trans>All the questions</Trans>
          </Link>
          <Hint>
            <Trans>Masar is not medical care, and nothing in it diagnoses or cures.</Trans>
          </Hint>
        </Stack>
      </main>
      <Footer />
    </div>
  );
}
