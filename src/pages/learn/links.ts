import type { LessonId } from '../../course/lessons/catalog';
import { hrefOf } from '../../player/route.svelte';

export function stepHref(id: LessonId, step: number): string {
  return hrefOf(`learn/${id}/${step}`);
}
