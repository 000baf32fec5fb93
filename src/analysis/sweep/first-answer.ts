/**
 * The answer for the example that Tune opens with. The build runs this module and ships only its
 * result (scripts/precompute.js), so the page needs no worker until something is changed.
 */
import { advise, baselineOf } from './advise';
import { firstStudy, questionOf } from './study';

const question = questionOf(firstStudy());
const baseline = baselineOf(question);

export const FIRST_ANSWER = { question, baseline, advice: advise(question, baseline.current) };
