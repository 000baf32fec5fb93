/**
 * "Interview tomorrow": single steps from the lessons, in the order of a real interview. They teach
 * every point of the two-minute answer, which follows them, as the mock interview follows that.
 */
import { bilingual } from '../../i18n/text';
import type { LessonId } from './catalog';
import type { Text } from './lesson';

/** With these, a step's Back and Next follow the path and not its lesson. */
export const PATH_PARAMS = { path: 'tomorrow' };

export interface PathStep {
  readonly lesson: LessonId;
  /** From 1. */
  readonly step: number;
}

export interface PathPart {
  readonly title: Text;
  /** The interview question that it answers. */
  readonly question: Text;
  readonly steps: readonly PathStep[];
}

function from(lesson: LessonId, ...steps: number[]): PathStep[] {
  return steps.map((step) => ({ lesson, step }));
}

export const PATH: readonly PathPart[] = [
  {
    title: bilingual('Why: the cascade', '为什么：服务雪崩'),
    question: bilingual('What problem does it solve?', '熔断解决什么问题？'),
    steps: from('why', 1, 2, 3),
  },
  {
    title: bilingual('The three states', '三种状态'),
    question: bilingual('What moves it from one to the next?', '状态之间怎么切换？'),
    steps: from('three-states', 1, 3, 4),
  },
  {
    title: bilingual('When it opens', '什么时候熔断'),
    question: bilingual('The window, the minimum and slow calls', '滑动窗口、最小调用数、慢调用'),
    steps: [
      ...from('ring-buffer', 1),
      ...from('time-buckets', 1),
      ...from('minimum-calls', 2),
      ...from('slow-calls', 2),
    ],
  },
  {
    title: bilingual('Half-open', '半开与探测'),
    question: bilingual('How does traffic come back?', '流量怎么放回来？'),
    steps: from('half-open', 1, 3, 5),
  },
  {
    title: bilingual('The other guards', '超时、降级与限流'),
    question: bilingual('Timeouts, fallbacks and rate limits', '光有熔断为什么不够？'),
    steps: [
      ...from('timeouts', 1, 3),
      ...from('bulkheads', 1),
      ...from('fallbacks', 1, 4),
      ...from('rate-limit', 6),
    ],
  },
  {
    title: bilingual('Which library', '框架选型'),
    question: bilingual('And which strategies has Sentinel?', '用哪个？Sentinel 有哪些策略？'),
    steps: [...from('hystrix', 5), ...from('sentinel', 1)],
  },
];

export const PATH_STEPS: readonly PathStep[] = PATH.flatMap(({ steps }) => steps);

/** The practice that follows the last step, in order. Each is a page of Interview. */
export const PATH_ENDS = ['answer', 'mock'] as const;
export type PathEnd = (typeof PATH_ENDS)[number];
