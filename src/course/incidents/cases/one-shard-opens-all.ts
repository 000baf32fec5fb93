import { bilingual } from '../../../i18n/text';
import { setService } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { COMMON_CONFIG, remedyOf, type Incident, type Outage } from '../incident';
import {
  AFTERMATH_MS,
  BRIEF,
  LONG,
  RECOVERS,
  STAYS_CLOSED,
  strayErrors,
  USUAL,
  type Span,
} from '../outage';

const PER_SECOND = 20;
const config = {
  ...COMMON_CONFIG,
  slidingWindowSize: 20,
  minimumNumberOfCalls: 20,
  failureRateThreshold: 20,
};
const start = remedyOf('resilience4j', 'inventory', config);
const fleet = { instances: 2, hosts: 4, routing: 'shards' } as const;
const inventory = { traffic: steady(PER_SECOND), service: { latencyMs: 100 } };
const quietDay = strayErrors(inventory, PER_SECOND);

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    inventory:
      sliding-window-size: 20
      minimum-number-of-calls: 20
      failure-rate-threshold: 20
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
`;

function shardDown(host: number, { sickAt, healedAt }: Span): Outage {
  const [shard, from, until] = [host + 1, sickAt / 1000, healedAt / 1000];
  return {
    sickAt,
    healedAt,
    story: bilingual(
      `Shard ${shard} is down from ${from} s to ${until} s. The others are well.`,
      `分片 ${shard} 从 ${from} s 宕机到 ${until} s，其余分片正常。`,
    ),
    draft: {
      durationMs: healedAt + AFTERMATH_MS,
      fleet: { ...fleet, watchedHost: host },
      dependencies: [inventory],
      actions: [setService(sickAt, 'down', { host }), setService(healedAt, 'healthy', { host })],
    },
  };
}

export const incident: Incident = {
  id: 'one-shard-opens-all',
  lesson: 'partial-outage',
  sources: [RESILIENCE4J.registry, RESILIENCE4J.metrics],
  file: {
    name: 'application.yml',
    comment: bilingual(
      'one name, for the calls to all four shards',
      '四个分片的调用共用这一个名字',
    ),
    text: FILE,
  },
  start,
  fix: { ...start, isPerHost: true },
  outages: [shardDown(2, USUAL), shardDown(0, BRIEF), shardDown(3, LONG)],
  healthy: { ...quietDay, draft: { ...quietDay.draft, fleet } },
  reported: 0,
  goals: [
    { when: 'sick', kind: 'refusesAtMost', percent: 8 },
    { when: 'sick', kind: 'letsThroughAtMost', percent: 15 },
    RECOVERS,
    STAYS_CLOSED,
  ],
  text: bilingual(
    {
      title: 'One shard fails, and most calls are rejected',
      symptom:
        'One of inventory’s four shards went down, which should have cost a quarter of the calls. Most calls were rejected, also those for the three healthy shards.',
      hints: [
        'Watch the outage. While the breaker is OPEN, how many calls do the healthy shards receive?',
        'Raise the threshold until it stays closed. Who protects the broken shard now?',
        'No threshold can tell one shard from another while their results share a window.',
      ],
      cause:
        'Resilience4j keeps one breaker for each name, and the calls to all four shards used one name. The broken shard’s 25% crossed the threshold of 20%, and an open breaker rejects every call, whatever its shard. With a name for each shard, the broken one’s breaker sees 100% and the others stay closed.',
      takeaway:
        'A breaker should cover what fails together: one for each shard, not one for the service.',
    },
    {
      title: '只挂了一个分片，大部分调用却被拒绝',
      symptom:
        '库存服务的四个分片挂了一个，按理只影响四分之一的调用。结果大部分调用都被拒绝了，连三个健康分片的也不例外。',
      hints: [
        '看一遍故障过程：熔断器 OPEN 期间，健康的分片收到了多少调用？',
        '把阈值调高到不再熔断试试。这时谁来保护故障分片？',
        '只要各分片的结果记在同一个窗口里，阈值怎么调都分不清是哪个分片坏了。',
      ],
      cause:
        'Resilience4j 按名字区分熔断器，而四个分片的调用用了同一个名字。故障分片带来的 25% 失败率超过了 20% 的阈值；一旦熔断，不管发往哪个分片都会被拒绝。每个分片各用一个名字后，故障分片的熔断器看到的是 100% 失败，其余的照常放行。',
      takeaway: '熔断粒度要和故障域一致：按分片熔断，而不是按整个服务。',
    },
  ),
};
