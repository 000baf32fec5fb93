import { bilingual } from '../../i18n/text';
import { RESILIENCE4J } from '../sources/resilience4j';
import { CACHED, ONE_CYCLE, PROTECTED, TWO_ROUNDS } from './runs';
import type { Script } from './script';

export const THIRTY_SECONDS: Script = [
  {
    title: bilingual('Why: stop the cascade', '为什么：防止雪崩'),
    lines: [
      {
        caption: bilingual(
          'A circuit breaker fails fast, so that one sick dependency cannot take all our threads.',
          '熔断器靠快速失败，防止一个下游耗尽线程、引发雪崩。',
        ),
        run: PROTECTED,
        from: 1500,
        at: 7400,
        seconds: 6,
        parts: ['flow', 'machine', 'users'],
        highlight: 'flow',
        facts: { state: 'OPEN', busyThreads: 0, neighbour: { errors: 0 } },
      },
    ],
  },
  {
    title: bilingual('Count, then reject', '先统计，再拒绝'),
    sources: [RESILIENCE4J.metrics],
    lines: [
      {
        caption: bilingual(
          'While CLOSED it counts failures and slow calls in a sliding window. With enough calls and too high a rate, it goes OPEN.',
          '关闭（CLOSED）时用滑动窗口统计失败和慢调用；调用数够了、比例到了阈值，就打开（OPEN），拒绝请求。',
        ),
        run: ONE_CYCLE,
        from: 1000,
        at: 7200,
        seconds: 9,
        highlight: 'window',
        facts: { path: ['CLOSED', 'OPEN'], calls: 10, rate: 50 },
      },
    ],
  },
  {
    title: bilingual('Probe, then recover', '再探测，后恢复'),
    sources: [RESILIENCE4J.stateMachine],
    lines: [
      {
        caption: bilingual(
          'After a wait, HALF_OPEN lets a few {probe:probes} through. If they pass it closes; if not, it opens again.',
          '冷却后进入半开（HALF_OPEN），放少量{probe:探测请求}：通过就恢复，不通过就继续熔断。',
        ),
        run: TWO_ROUNDS,
        from: 13_000,
        at: 18_000,
        seconds: 8,
        parts: ['flow', 'machine', 'gate'],
        highlight: 'machine',
        facts: { path: ['CLOSED', 'OPEN', 'HALF_OPEN', 'OPEN', 'HALF_OPEN', 'CLOSED'] },
      },
    ],
  },
  {
    title: bilingual('Timeout, fallback, library', '超时、降级与选型'),
    lines: [
      {
        caption: bilingual(
          'I pair it with a **timeout** and an honest **fallback**, using Resilience4j or Sentinel.',
          '实际使用要配合**超时**和**降级**，一般选 Resilience4j 或 Sentinel。',
        ),
        run: CACHED,
        from: 1500,
        at: 7200,
        seconds: 7,
        parts: ['flow', 'machine', 'users'],
        highlight: 'flow',
        facts: { timedOut: 4, degraded: 11, faked: 0 },
      },
    ],
  },
];
