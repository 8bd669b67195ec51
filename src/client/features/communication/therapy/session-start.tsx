import { Trans, useLingui } from '@lingui/react/macro';
import { useSearch } from '@tanstack/react-router';
import { type ReactElement, useEffect, useEffectEvent, useId, useState } from 'react';
import { errorText } from '#client/data/error-text.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useToday } from '#client/data/use-now.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { DateText } from '#client/i18n/date-text.tsx';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row, Stack } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { ClientOptions } from '#client/widgets/clients/client-options.tsx';
import { useRoster } from '#client/widgets/clients/use-roster.ts';
import { checkText } from '#client/widgets/documents/check-text.ts';
import { attempt, AppError } from '#domain/app-error.ts';
import { findClient, namesakes } from '#domain/clients/roster.ts';
import { caseOf } from '#domain/communication/therapy/cases.ts';
import { readRating } from '#domain/communication/therapy/flow.ts';
import { sessionName } from '#domain/communication/therapy/session.ts';
import { CaseSelect } from './case-select.tsx';
import { RatingChange } from '#client/widgets/communication/rating-change.tsx';
import { RatingField } from './rating-field.tsx';
import { chosenClient, NEW_CLIENT } from './session-client.ts';
import type { DraftProps } from './session-draft.ts';
import styles from './session.module.css';
import { Sequence } from './tap-points.tsx';

interface SessionStartProps extends DraftProps {
  onBegin: DraftProps['change'];
}

/** Who the session is with, what it is about, and the first rating. */
export function SessionStart({ draft, change, onBegin }: SessionStartProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const today = useToday();
  const namesId = useId();
  const roster = useRoster();
  const [tried, setTried] = useState(false);
  const label = t`Client’s name`;
  const name = attempt(() => checkText(sessionName, draft.name, label));
  const chosen = caseOf(useCatalogue(), draft.caseId);
  const first = readRating(draft.typed);
  const named = namesakes(roster, draft.name);
  const client = chosenClient(roster, draft);
  const isUnclear = named.length > 1 && !client && draft.clientId !== NEW_CLIENT;
  const last = client?.sessions.at(-1)?.data;

  // A link may name the case or the client. It leaves the address, so that a reload keeps a later choice.
  const { open: linkedCase, close } = useOpened();
  const linkedClient = useSearch({ strict: false, select: (search) => search.client });
  const follow = useEffectEvent(() => {
    const { id: clientId, name } = findClient(roster, linkedClient ?? '') ?? {};
    change({ ...(linkedCase && { caseId: linkedCase }), ...(name && { name, clientId }) });
    close();
  });
  useEffect(() => {
    if (linkedCase || linkedClient) follow();
  }, [linkedCase, linkedClient]);

  function begin(): void {
    const ready = !(name instanceof AppError) && !isUnclear && chosen && first !== undefined;
    setTried(!ready);
    if (!ready) return;
    const clientId = client?.id ?? draft.clientId;
    // A name is enough to find her unsaved note by, unless another has it too.
    const noteForId = named.some((one) => one !== client) ? clientId : undefined;
    onBegin({
      clientId,
      noteForId,
      date: today,
      sequence: chosen.sequence,
      answers: [first],
      typed: '',
    });
  }

  return (
    <Card className={styles.narrow}>
      <Form onSubmit={begin}>
        <Stack tight>
          <TextField
            label={label}
            list={namesId}
            autoComplete="off"
            value={draft.name}
            error={tried && name instanceof AppError ? errorText(name) : undefined}
            onChange={({ target }) => change({ name: target.value, clientId: undefined })}
          />
          <datalist id={namesId}>
            {[...new Set(roster.map((one) => one.name))].map((known) => (
              <option key={known} value={known} />
            ))}
          </datalist>
          {named.length > 0 && (
            <Select
              label={t`Which client?`}
              value={client?.id ?? (draft.clientId === NEW_CLIENT ? NEW_CLIENT : '')}
              error={tried && isUnclear ? t`Several clients have this name.` : undefined}
              onChange={({ target }) => change({ clientId: target.value })}
            >
              {isUnclear && <option value="" />}
              <ClientOptions entries={named} />
              <option value={NEW_CLIENT}>{t`A new client with this name`}</option>
            </Select>
          )}
          {last && (
            <Hint>
              <Trans>Last session:</Trans> <DateText date={last.date} />{' '}
              <RatingChange session={last} />
            </Hint>
          )}
        </Stack>
        <CaseSelect draft={draft} change={change} tried={tried} />
        {chosen && (
          <Stack tight>
            <p>{chosen.description[locale]}</p>
            <Sequence points={chosen.sequence} />
          </Stack>
        )}
        <RatingField
          label={t`How strong is the feeling?`}
          value={draft.typed}
          error={
            tried && first === undefined
              ? t`The first rating must be a whole number from 0 to 10.`
              : undefined
          }
          onChange={(typed) => change({ typed })}
        />
        <Row className={styles.moves}>
          <Button type="submit" variant="primary">
            <Trans>Begin the session</Trans>
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
