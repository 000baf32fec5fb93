import { bilingual } from '../../../i18n/text';
import { setService } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { COMMON_CONFIG, remedyOf, type Incident, type Outage } from '../incident';
import { opensWithin, outageOf, RECOVERS, STAYS_CLOSED, strayErrors, USUAL } from '../outage';

const withDeadline = { ...COMMON_CONFIG, maxWaitDurationInHalfOpenStateMs: 3000 };
const shipping = { traffic: steady(3), service: { latencyMs: 500 } };

function restart(hangsAt: number, healedAt: number): Outage {
  const { sickAt } = USUAL;
  const [down, hung, well] = [sickAt, hangsAt, healedAt].map((ms) => ms / 1000);
  return {
    ...outageOf(shipping, 'down', { sickAt, healedAt }, [setService(hangsAt, 'hanging')]),
    story: bilingual(
      `The service is down from ${down} s, accepts calls without answering from ${hung} s, and is well from ${well} s.`,
      `下游 ${down} s 宕机，${hung} s 起只接收请求不返回，${well} s 恢复正常。`,
    ),
  };
}

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    shipping:
      sliding-window-size: 10
      minimum-number-of-calls: 10
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
`;

export const incident: Incident = {
  id: 'stuck-half-open',
  lesson: 'half-open',
  sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.timeLimiter],
  file: { name: 'application.yml', text: FILE },
  start: remedyOf('resilience4j', 'shipping', COMMON_CONFIG),
  fix: remedyOf('resilience4j', 'shipping', withDeadline, { durationMs: 2000 }),
  // The first two differ only in length, so no single wait can suit both.
  outages: [restart(13_000, USUAL.healedAt), restart(13_000, 55_000), restart(24_000, 41_000)],
  healthy: strayErrors(shipping, 3),
  reported: 0,
  goals: [
    RECOVERS,
    opensWithin(4000),
    { when: 'sick', kind: 'letsThroughAtMost', percent: 50 },
    STAYS_CLOSED,
  ],
  text: bilingual(
    {
      title: 'It is half-open and rejects everything',
      symptom:
        'Shipping crashed, restarted and is fine again. The breaker has been HALF_OPEN ever since and rejects every call. Only restarting the caller helps.',
      hints: [
        'Play past the moment that it turns HALF_OPEN. Where are the probe permits?',
        "The verdict waits for the probes' results. What would make a hung call end?",
        'Either limit how long a call may take, or how long the breaker may stay HALF_OPEN.',
      ],
      cause:
        'All 3 probes reached the service while it was hanging. A permit is not given back and the verdict waits for results, so it waited for ever. A time limit turns each hung probe into a failure; `maxWaitDurationInHalfOpenState` reopens the breaker but leaves the callers waiting. Use both, and give the HTTP client a read timeout: a time limiter only stops waiting, and the blocked thread may stay blocked.',
      takeaway:
        'A breaker learns only from calls that end, so it always needs a timeout beside it.',
    },
    {
      title: '卡在半开，拒绝所有请求',
      symptom:
        '物流服务崩溃后重启，现在已经恢复。熔断器却一直停在 HALF_OPEN，拒绝所有调用，只有重启调用方才管用。',
      hints: [
        '播放到转入 HALF_OPEN 之后：探测名额都去哪儿了？',
        '下结论要等探测请求的结果。怎样才能让卡住的调用结束？',
        '要么限制单次调用的耗时，要么限制在 HALF_OPEN 停留的时间。',
      ],
      cause:
        '3 个探测请求都赶上了下游卡死。名额不会归还，结论又要等结果，于是永远等下去。加超时，卡住的探测会记为失败；配 `maxWaitDurationInHalfOpenState` 能让熔断器退回 OPEN，但调用方还在干等。两个都配上，再给 HTTP 客户端设置读超时：TimeLimiter 只是不再等待，阻塞的线程可能还卡着。',
      takeaway: '熔断器只能从已结束的调用里得到信息，所以必须和超时一起用。',
    },
  ),
};
