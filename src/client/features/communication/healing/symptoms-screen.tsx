import { Trans, useLingui } from '@lingui/react/macro';
import { useParams } from '@tanstack/react-router';
import { ArrowLeft, HeartHandshake } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { hueOf } from '#client/ui/page.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { bodyNames } from '#domain/communication/healing/body-names.ts';
import {
  type Gender,
  genderNamed,
  type Organ,
  organNamed,
  type Section,
  sectionNamed,
  sectionOf,
} from '#domain/communication/healing/body.ts';
import { conditionsOn, searchConditions } from '#domain/communication/healing/conditions.ts';
import { HealingPage } from '../healing-page.tsx';
import { BodyMap } from './body-map.tsx';
import { ConditionDialog } from './condition-dialog.tsx';
import { ConditionList, ConditionPages } from './condition-list.tsx';
import styles from './symptoms.module.css';

function NoConditions(): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState icon={HeartHandshake} title={t`Nothing is written about this yet`}>
      <Trans>Entries appear here as they are added to the guide.</Trans>
    </EmptyState>
  );
}

function BodyScreen({ gender }: { gender: Gender }): ReactElement {
  const { t } = useLingui();
  const [query, setQuery] = useState('');
  const found = searchConditions(useCatalogue(), gender, query);
  const searching = query.trim() !== '';
  return (
    <HealingPage title={t`Symptoms`} intro={t`Search by name, or touch a part of the body.`}>
      <SearchBox label={t`Search the conditions`} query={query} onChange={setQuery} />
      <div className={styles.columns} data-searching={searching}>
        <BodyMap gender={gender} />
        <Stack>
          <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
            {found.length > 0 && <ConditionPages key={query} conditions={found} />}
            {found.length === 0 && !searching && <NoConditions />}
            {found.length === 0 && searching && (
              <NoMatches title={t`No condition matches`} query={query} onChange={setQuery} />
            )}
          </CatalogueGate>
        </Stack>
      </div>
    </HealingPage>
  );
}

function SectionScreen({ gender, section }: { gender: Gender; section: Section }): ReactElement {
  const { t, i18n } = useLingui();
  const conditions = searchConditions(useCatalogue(), gender, '').filter(
    ({ organ }) => sectionOf(organ) === section,
  );
  const back = (
    <ButtonLink
      to="/content/communication/healingguide/symptoms/$gender"
      params={{ gender }}
      activeOptions={{ exact: true }}
      icon={ArrowLeft}
    >
      <Trans>Whole body</Trans>
    </ButtonLink>
  );
  return (
    <HealingPage
      title={i18n._(bodyNames[section])}
      intro={t`Touch the place that you feel.`}
      actions={back}
    >
      <div className={styles.columns}>
        <BodyMap gender={gender} section={section} />
        {conditions.length > 0 && <ConditionPages key={section} conditions={conditions} />}
      </div>
    </HealingPage>
  );
}

function OrganScreen({ gender, organ }: { gender: Gender; organ: Organ }): ReactElement {
  const { t, i18n } = useLingui();
  const conditions = conditionsOn(useCatalogue(), gender, organ);
  const section = sectionOf(organ);
  const back = (
    <ButtonLink
      to="/content/communication/healingguide/symptoms/$gender/$section"
      params={{ gender, section }}
      activeOptions={{ exact: true }}
      icon={ArrowLeft}
    >
      {i18n._(bodyNames[section])}
    </ButtonLink>
  );
  return (
    <HealingPage title={i18n._(bodyNames[organ])} actions={back}>
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        {conditions.length > 0 ? <ConditionList conditions={conditions} /> : <NoConditions />}
      </CatalogueGate>
    </HealingPage>
  );
}

/** The body, a section or an organ, as the address says. One that names nothing leads to the figures. */
function Place(): ReactElement {
  const params = useParams({ strict: false });
  const gender = genderNamed(params.gender);
  const section = sectionNamed(params.section);
  const organ = section && organNamed(section, params.organ);
  if (gender && organ) return <OrganScreen gender={gender} organ={organ} />;
  if (gender && section && !params.organ)
    return <SectionScreen gender={gender} section={section} />;
  if (gender && !params.section) return <BodyScreen gender={gender} />;
  return <Redirect to="/content/communication/healingguide/symptoms" />;
}

export function SymptomsScreen(): ReactElement {
  return (
    <div style={{ '--hue': hueOf('affirmation') }}>
      <Place />
      <ConditionDialog />
    </div>
  );
}
