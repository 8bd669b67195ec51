export { ensureBuilt as default } from '../../scripts/lib/project.js';
