import type { Bilingual } from '../../i18n/text';
import type { LessonId } from '../lessons/catalog';
import type { Table } from '../lessons/lesson';
import type { Source } from '../sources/source';
import type { Scene } from './scene';

export interface Proof extends Scene {
  /** Tells the runs apart where a question has several. */
  readonly label?: Bilingual<string>;
  /** What to look at. */
  readonly look: Bilingual<string>;
}

export interface QuestionText {
  /** The question, or the claim as people make it. */
  readonly ask: string;
  readonly short: string;
  readonly deeper: string;
}

/** How likely it is to be asked. Details of one version are `bonus`. */
export const RANKS = ['must', 'common', 'bonus'] as const;
export type Rank = (typeof RANKS)[number];

export interface Question {
  /** Links and stored marks use it, so it never changes. */
  readonly id: string;
  readonly rank: Rank;
  /** Other words that people search for it by, in both languages. They are not shown. */
  readonly keywords?: string;
  /** For a claim: `mistake` if it is false, `usual` if it is nearly right. A question has none. */
  readonly kind?: 'mistake' | 'usual';
  /** The lesson that teaches it, if one does. */
  readonly lesson?: LessonId;
  readonly text: Bilingual<QuestionText>;
  readonly table?: Table;
  readonly code?: string;
  readonly sources?: readonly Source[];
  /** Empty where the simulation cannot show it. */
  readonly proofs: readonly Proof[];
}
