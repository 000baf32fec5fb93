/** The interview question that each lesson answers. Most screens need only the catalog's titles. */
import { bilingual } from '../../i18n/text';
import type { LessonId } from './catalog';
import type { Text } from './lesson';

export const LESSON_QUESTIONS: Record<LessonId, Text> = {
  why: bilingual('How does one slow service take down another?', '一个慢下游，怎么拖垮整个服务？'),
  'three-states': bilingual('What moves it from one state to the next?', '状态之间是怎么切换的？'),
  'sliding-window': bilingual('Why not just count every call?', '直接累计所有调用不行吗？'),
  'ring-buffer': bilingual('How is the failure rate computed?', '失败率是怎么算出来的？'),
  'time-buckets': bilingual('How does a time window forget?', '时间窗口是怎么滑动的？'),
  'minimum-calls': bilingual('Why is a failure rate not enough?', '光看失败率为什么不够？'),
  'slow-calls': bilingual('Can it open without a single error?', '没有任何异常，也会熔断吗？'),
  'half-open': bilingual('How does traffic come back?', '下游恢复后，流量怎么放回来？'),
  'cas-race': bilingual('Can threads corrupt a transition?', '多线程同时切换状态会出错吗？'),
  timeouts: bilingual('Does opening stop a call that is stuck?', '熔断能中断卡住的调用吗？'),
  'what-counts': bilingual('Should every exception count?', '所有异常都该计入吗？'),
  fallbacks: bilingual('May a fallback return success?', '降级可以返回成功吗？'),
  bulkheads: bilingual('Semaphore or thread pool?', '信号量隔离还是线程池隔离？'),
  'rate-limit': bilingual('How do breaking and limiting differ?', '熔断和限流有什么区别？'),
  retries: bilingual('When does retrying make things worse?', '重试什么时候会帮倒忙？'),
  sentinel: bilingual('Which strategies does it have?', '它有哪几种熔断策略？'),
  'spring-cloud': bilingual('Which of my settings really apply?', '到底哪份配置在生效？'),
  hystrix: bilingual('What did it do, and what replaced it?', '它做了什么，现在该用什么？'),
  tuning: bilingual('Where do the settings come from?', '窗口、阈值和冷却时间依据什么？'),
  'write-one': bilingual('Can you implement a circuit breaker?', '能现场写一个熔断器吗？'),
  streaks: bilingual('Why not just count failures in a row?', '直接数连续失败的次数不行吗？'),
  adaptive: bilingual('How do you let traffic back by degrees?', '怎样才能逐步放量？'),
  limiters: bilingual('Token bucket or leaky bucket?', '令牌桶和漏桶怎么选？'),
  fleet: bilingual('Is the breaker’s state shared?', '熔断状态在实例间共享吗？'),
  'partial-outage': bilingual('When does a breaker do harm?', '熔断什么时候反而有害？'),
  chain: bilingual('How does one failure spread?', '一处故障是怎么蔓延开的？'),
};
