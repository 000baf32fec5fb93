import { LESSON_IDS, type LessonId } from '../../course/lessons/catalog';
import { PATH_ENDS, PATH_STEPS, type PathEnd, type PathStep } from '../../course/lessons/path';

export type Offer = LessonId | PathStep | PathEnd;

/**
 * What to offer: the last lesson visited if it is half done; else what is left of the path, for a
 * newcomer or a reader who is on it; else the next lesson that is not finished. The course ends
 * as the path does, and after that there is always another mock interview.
 */
export function upNext(
  last: LessonId | undefined,
  isFinished: (id: LessonId) => boolean,
  isDone: (step: PathStep | PathEnd) => boolean,
): Offer {
  if (last && !isFinished(last)) return last;
  const step = PATH_STEPS.find((each) => !isDone(each));
  const end = PATH_ENDS.find((each) => !isDone(each));
  if (!last) return step ?? end ?? LESSON_IDS[0];
  const onPath = PATH_STEPS.some(isDone) ? (step ?? end) : undefined;
  if (onPath) return onPath;
  const onward = LESSON_IDS.slice(LESSON_IDS.indexOf(last));
  return [...onward, ...LESSON_IDS].find((id) => !isFinished(id)) ?? end ?? 'mock';
}
