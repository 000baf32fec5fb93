import { bilingual } from '../../../i18n/text';
import { steady } from '../../../scenario/presets/building-blocks';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { remedyOf, type Incident } from '../incident';
import { opensWithin, outagesOf, RECOVERS, STAYS_CLOSED, strayErrors } from '../outage';

const config = { grade: 1, count: 1, timeWindow: 5, minRequestAmount: 5, statIntervalMs: 2000 };
const sms = { traffic: steady(5), service: { latencyMs: 500 } };

const FILE = `\
[
  {
    "resource": "sms",
    "grade": 1,
    "count": 1,
    "timeWindow": 5,
    "minRequestAmount": 5,
    "statIntervalMs": 2000
  }
]
`;

export const incident: Incident = {
  id: 'sentinel-never-opens',
  lesson: 'sentinel',
  sources: [SENTINEL.errorBreaker, SENTINEL.slowBreaker, RESILIENCE4J.metrics, HYSTRIX.breaker],
  file: { name: 'degrade-rules.json', text: FILE },
  start: remedyOf('sentinel', 'sms', config),
  fix: remedyOf('sentinel', 'sms', { ...config, count: 0.8 }),
  outages: outagesOf(sms),
  healthy: strayErrors(sms, 5),
  reported: 0,
  goals: [opensWithin(5000), RECOVERS, STAYS_CLOSED],
  text: bilingual(
    {
      title: 'Sentinel never opens at 100% errors',
      symptom:
        'The rule was meant to say: break only when every call fails. The SMS gateway went down, every call failed, and the breaker stayed CLOSED.',
      hints: [
        'Watch the outage. There are enough calls, so look at the comparison itself.',
        'Resilience4j opens when the rate reaches the threshold. Does Sentinel?',
        'No error ratio can be greater than 1.',
      ],
      cause:
        'Sentinel opens only when the error ratio is strictly above `count`, and no ratio is above 1. It makes an exception for a slow-call ratio of 1, but none for errors. Any threshold below 1 can be crossed.',
      takeaway:
        'Resilience4j and Hystrix open on reaching the threshold; Sentinel has to exceed it.',
    },
    {
      title: '异常比例 100%，Sentinel 也不熔断',
      symptom:
        '这条规则的本意是“全部失败才熔断”。短信网关宕机，调用真的全部失败了，熔断器却一直是 CLOSED。',
      hints: [
        '看一遍故障过程：请求数是够的，问题出在比较本身。',
        'Resilience4j 达到阈值就熔断，Sentinel 也是这样吗？',
        '异常比例不可能大于 1。',
      ],
      cause:
        'Sentinel 只有在异常比例严格大于 `count` 时才熔断，而比例不可能大于 1。慢调用比例为 1 时它做了特殊处理，异常比例没有。把比例阈值设成小于 1 的数就能触发。',
      takeaway: 'Resilience4j 和 Hystrix 达到阈值就熔断，Sentinel 必须超过阈值。',
    },
  ),
};
