import * as v from 'valibot';
import { asAppError, AppError } from '#domain/app-error.ts';
import { toCall } from '#domain/documents/call.ts';
import { type Holder, isHolder } from '#domain/documents/envelope.ts';
import { sameValue } from '#domain/documents/field-edits.ts';
import { mapIds } from '#domain/documents/parts.ts';
import { id } from '#domain/fields.ts';
import { limits } from '#domain/limits.ts';
import { chooseValues } from '#domain/preparation/purposes/commands.ts';
import { matrices } from '#domain/preparation/values/kind.ts';
import { tenValues } from '#domain/preparation/values/matrix.ts';
import { editVision } from '#domain/preparation/visions/commands.ts';
import { visions } from '#domain/preparation/visions/kind.ts';
import { picksOf, type Vision } from '#domain/preparation/visions/vision.ts';
import { asItems, asNames } from '#domain/short-lists.ts';
import { validate } from '#domain/validation.ts';
import { readDocument } from '../../documents/access.ts';
import { duplicateRoute } from '../../documents/duplicate-route.ts';
import { answerCall } from '../../documents/rest-write.ts';
import { readJson } from '../../http/body.ts';
import { type Route, route } from '../../http/route.ts';

const matrixChoice = v.object({ id });

/** `GET` gives fewer picks once a wish is deleted. Sending those back changes nothing. */
function changedPicks(sent: Holder, vision: Vision): Holder {
  const shown = picksOf(vision);
  const changed = (field: 'top20' | 'top10'): unknown =>
    shown[field].length > 0 && sameValue(asNames(sent[field]), shown[field])
      ? undefined
      : sent[field];
  return { top20: changed('top20'), top10: changed('top10') };
}

export const routes: Route[] = [
  duplicateRoute(matrices),
  duplicateRoute(visions),
  route({
    route: 'PUT /wish/:wishId',
    access: 'subscriber',
    summary: 'Edit a wish list: its name, its whole list of wishes, its top 20 or its top 10',
    documentedInput: editVision.input,
    handle: async (context) => {
      const sent = await readJson(context.c, limits.documentBodyBytes);
      const { db, caller, params } = context;
      const call = toCall(editVision, params);
      const doc = await readDocument(db, caller.user.id, visions, params.wishId).catch(asAppError);
      const picks = isHolder(sent) && !(doc instanceof AppError) && changedPicks(sent, doc.data);
      // Sync rule 2: the server makes the ids of new wishes.
      const body = isHolder(sent)
        ? mapIds(
            visions.lists,
            { ...sent, ...picks, wishes: asItems(sent.wishes) },
            (wish) => wish.id ?? context.newId(),
          )
        : sent;
      const identity = [call.path, sent];
      return answerCall(context, { ...call, body }, { command: editVision, identity });
    },
  }),
  route({
    route: 'PUT /message/:messageId/values',
    access: 'subscriber',
    summary: 'Give a purpose the values of the matrix `id`, or these `selectedValues`',
    documentedInput: v.partial(v.object({ ...matrixChoice.entries, selectedValues: tenValues })),
    handle: async (context) => {
      const { c, db, caller, params } = context;
      const body = await readJson(c, limits.documentBodyBytes);
      const call = toCall(chooseValues, params);
      const options = { command: chooseValues, identity: [call.path, body] };
      if (isHolder(body) && body.selectedValues) {
        return answerCall(context, { ...call, body }, options);
      }
      const matrixId = validate(matrixChoice, body).id;
      const { data } = await readDocument(db, caller.user.id, matrices, matrixId);
      const chosen = { selectedValues: data.values, unranked: !data.ranked };
      return answerCall(context, { ...call, body: chosen }, options);
    },
  }),
];
