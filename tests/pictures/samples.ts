const values =
  'Family Honesty Learning Health Craft Giving Freedom Calm Creativity Friendship'.split(' ');
const entries = (names) => names.map((name, at) => ({ name, topThree: at < 3 }));

/** The demo account has these only in Arabic. */
const inEnglish = {
  '/value': { name: 'My values this year', values, ranked: true },
  '/message': {
    name: 'My purpose',
    step: 3,
    selectedValues: values,
    content: 'To build a calm home, and to leave something useful in the lives around me.',
  },
  '/mission': {
    name: 'A year of craft',
    dueDate: `${new Date().getFullYear() + 1}-09-30`,
    skills: entries(['Discipline', 'Listening', 'Writing', 'Planning', 'Patience']).map(
      (skill) => ({ ...skill, property: 'A little every day' }),
    ),
    goals: entries(['Finish my book', 'Speak Spanish', 'Run 10 km', 'Read more', 'Travel']),
  },
};

/** Leaves the lists that are photographed with samples in the video's language alone. */
export async function keepOneLanguage(member, language, more = []) {
  for (const path of ['/playlist', '/wish', '/poster', ...more, ...Object.keys(inEnglish)]) {
    for (const { id, name } of (await member.get(path)).body)
      if (/[ء-ي]/.test(name) !== (language === 'ar')) await member.delete(`${path}/${id}`);
  }
  for (const [path, body] of language === 'en' ? Object.entries(inEnglish) : []) {
    const { status, body: reply } = await member.post(path, body);
    if (status !== 201) throw new Error(`POST ${path} answered ${status}: ${reply.message}`);
  }
}
