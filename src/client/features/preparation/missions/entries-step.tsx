import { Trans, useLingui } from '@lingui/react/macro';
import { Pencil, Plus, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint, Row, Rows } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import {
  beginEdit,
  canCommit,
  commit,
  endEdit,
  without,
} from '#domain/preparation/missions/entry-list.ts';
import { ENTRIES } from '#domain/preparation/missions/mission.ts';
import type { EntryList, ListName } from '#domain/preparation/missions/wizard.ts';
import styles from './missions.module.css';
import type { StepProps } from './use-wizard.ts';

/** The five skills, or the five goals. */
export function EntriesStep({ of, state, change }: StepProps & { of: ListName }): ReactElement {
  const { t } = useLingui();
  const nameInput = useRef<HTMLInputElement>(null);
  const propertyInput = useRef<HTMLInputElement>(null);
  const list = state[of];
  const isSkills = of === 'skills';
  const isEditing = list.editing !== null;
  const set = (next: EntryList): void => change({ [of]: next });
  function setAndType(next: EntryList): void {
    flushSync(() => set(next));
    nameInput.current?.focus();
  }
  return (
    <>
      {list.entries.length > 0 && (
        <Rows aria-label={isSkills ? t`Skills` : t`Goals`} className={styles.entries}>
          {list.entries.map(({ name, property }, at) => (
            <li key={at} data-editing={at === list.editing}>
              <div>
                <bdi>{name}</bdi>
                {property && (
                  <Hint>
                    <bdi>{property}</bdi>
                  </Hint>
                )}
              </div>
              <IconButton
                icon={Pencil}
                label={t`Edit ${name}`}
                disabled={isEditing}
                onClick={() => setAndType(beginEdit(list, at))}
              />
              <IconButton
                icon={X}
                label={t`Remove ${name}`}
                disabled={isEditing}
                onClick={() => setAndType(without(list, at))}
              />
            </li>
          ))}
        </Rows>
      )}
      {(isEditing || list.entries.length < ENTRIES) && (
        <Form onSubmit={() => setAndType(commit(list))}>
          <TextField
            ref={nameInput}
            label={isSkills ? t`Skill` : t`Goal`}
            placeholder={isSkills ? t`Example: Patience` : t`Example: Finish the draft of my book`}
            data-autofocus
            autoComplete="off"
            value={list.name}
            onChange={({ target }) => set({ ...list, name: target.value })}
            onKeyDown={({ key }) => {
              if (key !== 'Enter' || list.property.trim()) return;
              propertyInput.current?.focus();
            }}
          />
          {isSkills && (
            <TextField
              ref={propertyInput}
              label={t`The work behind it`}
              placeholder={t`Example: I pause before I answer`}
              autoComplete="off"
              value={list.property}
              onChange={({ target }) => set({ ...list, property: target.value })}
            />
          )}
          <Row end>
            {isEditing && (
              <Button variant="quiet" onClick={() => set(endEdit(list))}>
                <Trans>Cancel</Trans>
              </Button>
            )}
            <Button
              type="submit"
              icon={isEditing ? undefined : Plus}
              disabled={!canCommit(list, isSkills)}
            >
              {isEditing ? t`Save` : t`Add`}
            </Button>
          </Row>
        </Form>
      )}
    </>
  );
}
