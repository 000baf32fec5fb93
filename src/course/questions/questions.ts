import { bilingual, type Bilingual } from '../../i18n/text';
import type { Question } from './question';
import { ERRORS } from './topics/errors';
import { FALLBACKS } from './topics/fallbacks';
import { GUARDS } from './topics/guards';
import { INTERNALS } from './topics/internals';
import { LIBRARIES } from './topics/libraries';
import { LIMITERS } from './topics/limiters';
import { OTHER_BREAKERS } from './topics/other-breakers';
import { PRODUCTION } from './topics/production';
import { PURPOSE } from './topics/purpose';
import { RECOVERY } from './topics/recovery';
import { SENTINEL } from './topics/sentinel';
import { SPRING } from './topics/spring';
import { STATES } from './topics/states';
import { STORIES } from './topics/stories';
import { SYSTEMS } from './topics/systems';
import { THRESHOLDS } from './topics/thresholds';
import { WINDOW } from './topics/window';

export interface Topic {
  readonly title: Bilingual<string>;
  readonly questions: readonly Question[];
}

function topic(en: string, zh: string, questions: readonly Question[]): Topic {
  return { title: bilingual(en, zh), questions };
}

/** In the order in which an interview tends to go. */
export const TOPICS = {
  purpose: topic('Why a breaker', '为什么要熔断', PURPOSE),
  states: topic('States', '状态机', STATES),
  window: topic('The window', '滑动窗口', WINDOW),
  thresholds: topic('When it opens', '什么时候触发熔断', THRESHOLDS),
  recovery: topic('Half-open and recovery', '半开与恢复', RECOVERY),
  errors: topic('What counts as a failure', '什么才算失败', ERRORS),
  guards: topic('Timeouts, bulkheads and retries', '超时、隔离与重试', GUARDS),
  limiters: topic('Rate limiters', '限流算法', LIMITERS),
  fallbacks: topic('Fallbacks', '服务降级', FALLBACKS),
  sentinel: topic('Sentinel', 'Sentinel', SENTINEL),
  spring: topic('Spring Cloud and Hystrix', 'Spring Cloud 与 Hystrix', SPRING),
  libraries: topic('Choosing a library', '框架选型', LIBRARIES),
  internals: topic('Inside the libraries', '框架原理', INTERNALS),
  otherBreakers: topic('Streaks and adaptive throttling', '连续失败与自适应熔断', OTHER_BREAKERS),
  systems: topic('Fleets, chains and meshes', '多实例与调用链', SYSTEMS),
  production: topic('In production', '生产实践', PRODUCTION),
  stories: topic('Your own experience', '项目经验', STORIES),
};

export const QUESTIONS: readonly Question[] = Object.values(TOPICS).flatMap(
  ({ questions }) => questions,
);
