import { bilingual } from '../../../i18n/text';
import { steady } from '../../../scenario/presets/building-blocks';
import { SPRING_CLOUD } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { COMMON_CONFIG, remedyOf, type Incident } from '../incident';
import { dayOf, opensWithin, outagesOf, RECOVERS, STAYS_CLOSED } from '../outage';

const config = { ...COMMON_CONFIG, slowCallDurationThresholdMs: 3000 };
const reports = { traffic: steady(2), service: { latencyMs: 1300 } };

const FILE = `\
# factory.create("reports")
resilience4j.circuitbreaker:
  instances:
    reports:
      sliding-window-size: 10
      minimum-number-of-calls: 10
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
      slow-call-duration-threshold: 3s
`;

export const incident: Incident = {
  id: 'healthy-but-open',
  lesson: 'spring-cloud',
  sources: [SPRING_CLOUD.breaker, RESILIENCE4J.timeLimiterConfig, RESILIENCE4J.metrics],
  file: { name: 'application.yml', text: FILE, factory: true },
  start: remedyOf('resilience4j', 'reports', config, {
    durationMs: 1000,
    nesting: 'insideBulkhead',
  }),
  fix: remedyOf('resilience4j', 'reports', config, { durationMs: 3000, nesting: 'insideBulkhead' }),
  outages: outagesOf(reports, 'hanging', 'serverErrors'),
  healthy: dayOf(
    reports,
    bilingual(
      'A normal day: every report is ready in 1.3 s.',
      '平常的一天：每份报表都在 1.3 s 返回。',
    ),
  ),
  reported: 'healthy',
  goals: [
    STAYS_CLOSED,
    { when: 'healthy', kind: 'succeeds', percent: 95 },
    opensWithin(8000),
    RECOVERS,
  ],
  text: bilingual(
    {
      title: 'Healthy 1.3 s calls open it',
      symptom:
        'Reports take 1.3 s and never fail. The team moved to Spring Cloud’s `CircuitBreakerFactory`, set the slow-call limit to 3 s, and the breaker now opens within seconds.',
      hints: [
        'Is it the slow-call rate that opens it, or the failure rate?',
        'Every call ends after the same time, before the service has answered. Something that is not in the file ends it.',
        'Lengthen the time limit. Do not remove it: then nothing would end a hung call.',
      ],
      cause:
        'Unless told not to, Spring Cloud CircuitBreaker wraps every call in a `TimeLimiter`, whose default is 1 s. Each healthy call ended in a `TimeoutException`, which counts as a failure. The slow-call limit only sorts calls that have ended. Set `resilience4j.timelimiter.instances.reports.timeout-duration` to cover the real latency, with room to spare.',
      takeaway:
        'Spring Cloud’s factory adds a 1 s time limit that nobody set, so always set it yourself.',
    },
    {
      title: '健康的 1.3 s 调用触发了熔断',
      symptom:
        '报表接口耗时 1.3 s，从不出错。团队改用 Spring Cloud 的 `CircuitBreakerFactory`，还把慢调用阈值设成了 3 s，结果启动几秒就熔断。',
      hints: [
        '触发熔断的是慢调用比例，还是失败率？',
        '每次调用都在同样的耗时后结束，那时下游还没返回。结束它的东西不在这份文件里。',
        '把超时调长，但不要停用：否则卡住的调用就永远不会结束。',
      ],
      cause:
        'Spring Cloud CircuitBreaker 默认给每次调用套上 `TimeLimiter`，时限默认 1 s。健康的调用全都以 `TimeoutException` 结束，被记为失败。慢调用阈值只负责给已结束的调用分类。应把 `resilience4j.timelimiter.instances.reports.timeout-duration` 设得不小于真实耗时，并留出余量。',
      takeaway: 'Spring Cloud 的工厂自带一个没人配置过的 1 s 超时，一定要自己显式设置。',
    },
  ),
};
