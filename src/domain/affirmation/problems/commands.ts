import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { dateIn } from '../../calendar-date.ts';
import { id } from '../../fields.ts';
import { problems } from './kind.ts';
import { problemContent } from './worked-problem.ts';

export const createProblem = problems.command({
  route: 'POST /problem',
  input: v.object({ id, ...problemContent.entries }),
  needs: 'owner',
  creates: 'document',
  expand: (body) => ({ ...body, startDate: dateIn(body.startDate) }),
  describe: (_, { name }) => msg`Worked through problem “${name}”`,
  apply: (problem, { id: _, ...content }) => Object.assign(problem.data, content),
});

export const deleteProblem = problems.command({
  route: 'DELETE /problem/:problemId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted problem “${title}”`,
  apply: (problem) => problem.trashDocument(),
});
