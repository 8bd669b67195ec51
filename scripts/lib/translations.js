import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { root } from './project.js';

const arabicPlurals = ['zero', 'one', 'two', 'few', 'many', 'other'];

/**
 * @param {string} text
 * @returns {string} The placeholders and tags that it uses.
 */
function marksIn(text) {
  return [...new Set(text.match(/\{\w+(?=[,}])|<\d+/g))].sort().join();
}

/**
 * Compares the messages in the source with the catalogues, which may be behind it.
 * @returns {Promise<string[]>} A line for each message that would not read properly.
 */
export async function translationFaults() {
  const [catalogue] = await getCatalogs(getConfig({ cwd: root }));
  const used = await catalogue?.collect();
  if (!catalogue || !used) return ['The messages could not be read from the source.'];
  const [ar, en] = await Promise.all([catalogue.read('ar'), catalogue.read('en')]);
  return Object.entries(used).flatMap(([id, { message = id }]) => {
    const arabic = ar?.[id]?.translation;
    if (!arabic || !en?.[id]) return [`No Arabic translation: ${message}`];
    if (marksIn(arabic) !== marksIn(message))
      return [`Different placeholders in Arabic: ${message}`];
    const lacksForm = arabicPlurals.some((form) => !arabic.includes(`${form} {`));
    return message.includes(', plural,') && lacksForm
      ? [`Arabic needs six plural forms: ${message}`]
      : [];
  });
}
