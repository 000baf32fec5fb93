import { bilingual } from '../../../i18n/text';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { COMMON_CONFIG, remedyOf, type Incident } from '../incident';
import { dayOf, failing, opensWithin, outagesOf, RECOVERS, STAYS_CLOSED } from '../outage';

const config = { ...COMMON_CONFIG, slidingWindowSize: 5 };
const prices = { traffic: steady(3), service: { latencyMs: 500 } };

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    prices:
      sliding-window-size: 5
      minimum-number-of-calls: 10
      failure-rate-threshold: 50
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
`;

export const incident: Incident = {
  id: 'opens-early',
  lesson: 'ring-buffer',
  sources: [RESILIENCE4J.metrics],
  file: { name: 'application.yml', text: FILE },
  start: remedyOf('resilience4j', 'prices', config),
  fix: remedyOf('resilience4j', 'prices', { ...config, slidingWindowSize: 10 }),
  outages: outagesOf(prices),
  healthy: dayOf(
    prices,
    bilingual(
      'Just after a deploy: the first 3 calls fail, and the rest succeed.',
      '刚发布完：前 3 次调用失败，之后全部成功。',
    ),
    failing([0, 1, 2], 3),
  ),
  reported: 'healthy',
  goals: [
    STAYS_CLOSED,
    opensWithin(5000),
    { when: 'sick', kind: 'opensOnAtLeast', results: 10 },
    RECOVERS,
  ],
  text: bilingual(
    {
      title: 'It opens at call 5, though the minimum is 10',
      symptom:
        'After each deploy the first 3 calls fail while connections warm up. The team set a minimum of 10 to ride that out, yet the breaker opens at call 5.',
      hints: [
        'Step to the moment that it opens. How many results does it say that it needs?',
        'Raise the minimum to 50. Does anything change?',
        'Count the slots in the ring. Can it ever hold 10 results?',
      ],
      cause:
        'A count window of 5 can never hold 10 results, so Resilience4j silently lowers the minimum to 5. Then 3 failures in 5 is 60%, and it opens. The window has to be at least as large as the minimum that you want.',
      takeaway:
        'For a count window, the real minimum is the smaller of `minimumNumberOfCalls` and `slidingWindowSize`.',
    },
    {
      title: '最小调用数是 10，第 5 次就熔断了',
      symptom:
        '每次发布后连接还没预热，前 3 次调用会失败。团队特意把最小调用数设成 10 来扛过去，结果第 5 次调用就熔断了。',
      hints: [
        '跳到熔断的那一刻：它认为自己需要多少个结果？',
        '把最小调用数调到 50，有变化吗？',
        '数一数环形缓冲区的槽位：它装得下 10 个结果吗？',
      ],
      cause:
        '大小为 5 的计数窗口永远装不下 10 个结果，Resilience4j 会悄悄把最小调用数压低到 5。5 次里失败 3 次就是 60%，于是熔断。想让最小调用数生效，窗口至少要和它一样大。',
      takeaway:
        '计数窗口真正的最小调用数，是 `minimumNumberOfCalls` 和 `slidingWindowSize` 中较小的那个。',
    },
  ),
};
