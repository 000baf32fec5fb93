/** All that reads a config. It is too large for the first screen of Your config. */
export { lacksParser, loadParser } from '../../libraries/import';
export { readInWorker } from './read-in-worker';
export { readText } from './reading';
