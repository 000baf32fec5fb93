/** What stands around a step: its heading, the numbered links, and where Back and Next lead. */
import { CATALOG, LESSON_IDS, type LessonId } from '../../course/lessons/catalog';
import { PATH } from '../../course/lessons/path';
import { tr } from '../../i18n/language.svelte';
import { hrefOf } from '../../player/route.svelte';
import { stepHref } from './links';
import { pathHref, type PathPlace } from './path';
import { lessonText } from './text';

export interface Link {
  readonly href: string;
  readonly label: string;
}

export interface Guide {
  readonly heading: string;
  readonly dots: readonly Link[];
  /** The present dot, from 1. */
  readonly current: number;
  /** Whether the dots are the path's parts, each of several steps. */
  readonly showsParts?: boolean;
  readonly backHref?: string;
  readonly next: Link;
}

function afterLesson(id: LessonId): Link {
  const { nextLesson, answer } = tr(lessonText);
  const after = LESSON_IDS.at(LESSON_IDS.indexOf(id) + 1);
  if (!after) return { href: hrefOf('interview/answer'), label: nextLesson(answer) };
  return { href: stepHref(after, 1), label: nextLesson(tr(CATALOG[after].title)) };
}

export function lessonGuide(id: LessonId, titles: readonly string[], number: number): Guide {
  const nextStep = { href: stepHref(id, number + 1), label: tr(lessonText).next };
  return {
    heading: tr(CATALOG[id].title),
    dots: titles.map((label, index) => ({ href: stepHref(id, index + 1), label })),
    current: number,
    backHref: number > 1 ? stepHref(id, number - 1) : undefined,
    next: number < titles.length ? nextStep : afterLesson(id),
  };
}

export function pathGuide({ part, step, previous, next }: PathPlace): Guide {
  const text = tr(lessonText);
  const current = PATH.indexOf(part) + 1;
  const following = PATH.at(current);
  const endsPart = step === part.steps.at(-1);
  const upNext = following ? tr(following.title) : text.answer;
  return {
    heading: `${tr(part.title)} ${part.steps.indexOf(step) + 1}/${part.steps.length}`,
    dots: PATH.map(({ title, steps }) => ({ href: pathHref(steps[0]), label: tr(title) })),
    current,
    showsParts: true,
    backHref: previous && pathHref(previous),
    next: { href: pathHref(next), label: endsPart ? text.nextLesson(upNext) : text.next },
  };
}
