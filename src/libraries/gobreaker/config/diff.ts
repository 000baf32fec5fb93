import type { DiffWriter } from '../../../config/exported';
import { writeGo } from './write';

export default { write: writeGo } satisfies DiffWriter<'gobreaker'>;
