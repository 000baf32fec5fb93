import { bilingual } from '../../../i18n/text';
import { setService, type ScenarioDraft } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import { READ_TIMEOUT } from '../../../scenario/presets/system-presets';
import type { Action } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { COMMON_CONFIG, remedyOf, type Incident, type Outage } from '../incident';
import {
  AFTERMATH_MS,
  BRIEF,
  DAY_LENGTH_MS,
  LONG,
  opensWithin,
  RECOVERS,
  STAYS_CLOSED,
  USUAL,
  type Span,
} from '../outage';

const system: ScenarioDraft = {
  chain: {},
  dependencies: [
    {
      name: 'orders',
      traffic: steady(4),
      service: { latencyMs: 50 },
      pool: { threads: 12, queue: 4 },
      breaker: null,
      guards: { timeout: READ_TIMEOUT },
    },
    { service: { latencyMs: 300 } },
  ],
};

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    stock:
      sliding-window-size: 10
      minimum-number-of-calls: 10
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
resilience4j.timelimiter:
  instances:
    stock:
      timeout-duration: 5s
`;

function stockOutage(trouble: Action, { sickAt, healedAt }: Span, story: Outage['story']): Outage {
  const actions = [trouble, setService(healedAt, 'healthy', { dependency: 1 })];
  const draft = { ...system, durationMs: healedAt + AFTERMATH_MS, actions };
  return { sickAt, healedAt, story, draft };
}

function stockSlow(latencyMs: number, span: Span): Outage {
  const [takes, from, until] = [latencyMs / 1000, span.sickAt / 1000, span.healedAt / 1000];
  const story = bilingual(
    `Stock takes ${takes} s to answer, from ${from} s to ${until} s.`,
    `库存服务从 ${from} s 到 ${until} s 变慢，每次要 ${takes} s 才返回。`,
  );
  return stockOutage(setService(span.sickAt, 'slow', { dependency: 1, latencyMs }), span, story);
}

/** Only a timeout sees such a call, so a slow-call threshold cannot take its place. */
function stockHanging(span: Span): Outage {
  const [from, until] = [span.sickAt / 1000, span.healedAt / 1000];
  const story = bilingual(
    `Stock never answers, from ${from} s to ${until} s.`,
    `库存服务从 ${from} s 到 ${until} s 卡死，不返回。`,
  );
  return stockOutage(setService(span.sickAt, 'hanging', { dependency: 1 }), span, story);
}

export const incident: Incident = {
  id: 'timeouts-out-of-order',
  lesson: 'chain',
  sources: [RESILIENCE4J.timeLimiter, RESILIENCE4J.config, RESILIENCE4J.metrics],
  file: {
    name: 'application.yml',
    comment: bilingual('in orders, for its calls to stock', '订单服务的配置，用于调用库存服务'),
    text: FILE,
  },
  start: remedyOf('resilience4j', 'stock', COMMON_CONFIG, { durationMs: 5000 }),
  fix: remedyOf('resilience4j', 'stock', COMMON_CONFIG, { durationMs: 800 }),
  outages: [stockSlow(3500, USUAL), stockSlow(1010, BRIEF), stockHanging(LONG)],
  healthy: {
    story: bilingual(
      'A normal day: stock answers in 0.3 s.',
      '平常的一天：库存服务 0.3 s 就返回。',
    ),
    draft: { ...system, durationMs: DAY_LENGTH_MS },
  },
  reported: 0,
  goals: [
    opensWithin(8000),
    RECOVERS,
    STAYS_CLOSED,
    { when: 'healthy', kind: 'succeeds', percent: 95 },
  ],
  text: bilingual(
    {
      title: 'Every user times out, and it sees no failure',
      symptom:
        'The shop calls orders and waits 1 s. Orders calls stock. When stock slowed down, every user got an error and orders ran out of threads, yet its breaker on stock showed 0% failures.',
      hints: [
        'Watch the outage. What does the ring record while the users get errors?',
        'In outage 1, stock does answer in the end. Who is still waiting for that answer, and who has gone?',
        'The shop gives up after 1 s. How long is orders willing to wait?',
      ],
      cause:
        'Orders waited up to 5 s for stock, though its own caller gave up after 1 s. Each late answer reached the breaker as a success, since the slow-call threshold was at its default of 60 s. So orders spent its threads on answers that nobody would read. A time limit of 1 s or less turns those calls into failures. A slow-call threshold as low lets the breaker see them too.',
      takeaway:
        'Timeouts should shrink down a chain: no hop should wait longer than its own caller does.',
    },
    {
      title: '用户全部超时，熔断器却看不到失败',
      symptom:
        '商城调用订单服务，最多等 1 s；订单服务再调用库存服务。库存变慢后，用户全部报错，订单服务线程耗尽，可它对库存的熔断器显示失败率 0%。',
      hints: [
        '看一遍故障过程：用户报错的时候，环形缓冲区里记下的是什么？',
        '故障场景 1 里，库存服务最终还是返回了。这时谁还在等，谁已经走了？',
        '商城 1 s 就放弃了。订单服务愿意等多久？',
      ],
      cause:
        '订单服务对库存最多等 5 s，而它的上游 1 s 就放弃了。慢调用阈值又是默认的 60 s，迟到的响应在熔断器看来都是成功，订单服务的线程就全耗在没人要的结果上。把超时降到 1 s 以内，这些调用才会记为失败；把慢调用阈值降到同样低，熔断器也能发现它们。',
      takeaway: '超时要沿调用链逐级递减：任何一跳都不该比它的上游等得更久。',
    },
  ),
};
