// Writes the schemas of the API's replies. Run it after changing what a route or a view returns.
import { writeFileSync } from 'node:fs';
import { repliesFile, repliesText } from './lib/replies.js';

writeFileSync(repliesFile, repliesText());
