/** Every lesson's id and title. The lessons themselves load on demand. */
import { bilingual } from '../../i18n/text';
import type { Lesson, LessonDraft, Step, Text } from './lesson';
import { partsOf } from './parts';

export const GROUPS = ['breaker', 'around', 'production', 'beyond'] as const;
export type Group = (typeof GROUPS)[number];

export interface Listing {
  readonly group: Group;
  readonly title: Text;
}

function listing(group: Group, en: string, zh: string): Listing {
  return { group, title: bilingual(en, zh) };
}

export const CATALOG = {
  why: listing('breaker', 'Why break a circuit', '为什么要熔断'),
  'three-states': listing('breaker', 'The three states', '三种状态'),
  'sliding-window': listing('breaker', 'Why the window slides', '为什么用滑动窗口'),
  'ring-buffer': listing('breaker', 'The ring buffer', '环形缓冲区'),
  'time-buckets': listing('breaker', 'Time buckets', '时间桶'),
  'minimum-calls': listing('breaker', 'Minimum calls', '最小调用数'),
  'slow-calls': listing('breaker', 'Slow calls', '慢调用'),
  'half-open': listing('breaker', 'Half-open and probes', '半开与探测'),
  'cas-race': listing('breaker', 'Threads and CAS', '并发与 CAS'),
  timeouts: listing('around', 'Timeouts', '超时'),
  'what-counts': listing('around', 'What counts as a failure', '什么才算失败'),
  fallbacks: listing('around', 'Fallbacks', '降级与兜底'),
  bulkheads: listing('around', 'Bulkheads', '舱壁隔离'),
  'rate-limit': listing('around', 'Breaker or rate limiter', '熔断与限流'),
  retries: listing('around', 'Retries', '重试'),
  sentinel: listing('production', 'Sentinel', 'Sentinel'),
  'spring-cloud': listing(
    'production',
    'Spring Cloud CircuitBreaker',
    'Spring Cloud CircuitBreaker',
  ),
  hystrix: listing('production', 'Hystrix', 'Hystrix'),
  tuning: listing('production', 'Choosing the numbers', '参数怎么定'),
  'write-one': listing('beyond', 'Write one', '手写熔断器'),
  streaks: listing('beyond', 'Failures in a row', '连续失败'),
  adaptive: listing('beyond', 'Adaptive throttling', '自适应熔断'),
  limiters: listing('beyond', 'Three rate limiters', '三种限流算法'),
  fleet: listing('beyond', 'Many instances', '多实例'),
  'partial-outage': listing('beyond', 'A partial outage', '局部故障'),
  chain: listing('beyond', 'A chain of calls', '调用链'),
};

export type LessonId = keyof typeof CATALOG;
export const LESSON_IDS = Object.keys(CATALOG) as LessonId[];

export function isLessonId(id: string): id is LessonId {
  return Object.hasOwn(CATALOG, id);
}

export async function loadLesson(id: LessonId): Promise<Lesson> {
  const { lesson } = (await import(`./content/${id}.ts`)) as { lesson: LessonDraft };
  const steps = lesson.steps.map((step): Step =>
    'scenario' in step ? { from: 0, ...step, kind: 'stage', parts: partsOf(step) } : step,
  );
  return { ...lesson, steps };
}
