import type { Lesson } from '../../course/lessons/lesson';
import { route } from '../../player/route.svelte';

export interface WantedStep {
  /** As the address writes it. */
  readonly written: string;
  readonly exists: boolean;
  /** From 1, with the closing step last. It is 1 for a step that the lesson does not have. */
  readonly number: number;
}

export function wantedStep({ steps }: Lesson): WantedStep {
  const written = route.segments.slice(1).join('/') || '1';
  const exists = /^[1-9]\d*$/.test(written) && Number(written) <= steps.length + 1;
  return { written, exists, number: exists ? Number(written) : 1 };
}
