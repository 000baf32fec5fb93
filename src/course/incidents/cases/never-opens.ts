import { bilingual } from '../../../i18n/text';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { remedyOf, type Incident } from '../incident';
import { opensWithin, outagesOf, RECOVERS, STAYS_CLOSED, strayErrors } from '../outage';

const config = {
  slidingWindowType: 'TIME_BASED',
  slidingWindowSize: 5,
  waitDurationInOpenStateMs: 5000,
  permittedNumberOfCallsInHalfOpenState: 3,
} as const;
const inventory = { traffic: steady(4), service: { latencyMs: 500 } };

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    inventory:
      sliding-window-type: TIME_BASED
      sliding-window-size: 5
      failure-rate-threshold: 50
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
`;

export const incident: Incident = {
  id: 'never-opens',
  lesson: 'minimum-calls',
  sources: [RESILIENCE4J.config, RESILIENCE4J.metrics],
  file: { name: 'application.yml', text: FILE },
  start: remedyOf('resilience4j', 'inventory', config),
  fix: remedyOf('resilience4j', 'inventory', { ...config, minimumNumberOfCalls: 10 }),
  outages: outagesOf(inventory),
  healthy: strayErrors(inventory, 4),
  reported: 0,
  goals: [opensWithin(6000), RECOVERS, STAYS_CLOSED],
  text: bilingual(
    {
      title: 'Everything fails and it stays closed',
      symptom:
        'Inventory went down and every call to it failed, 4 a second. The breaker stayed CLOSED the whole time.',
      hints: [
        'Watch the outage. Does the breaker ever get as far as comparing the rate with the threshold?',
        'How many results can a 5 s window hold at this traffic?',
        'The file leaves one setting at its default, and that default is 100.',
      ],
      cause:
        '`minimumNumberOfCalls` was left at its default of 100. A 5 s window at 4 calls a second never holds more than 20 results, so the rate was never judged. A count window lowers the minimum to its own size; a time window does not.',
      takeaway:
        'With a time window, keep the minimum well under window × calls a second, at your quietest hour.',
    },
    {
      title: '全部失败，却始终不熔断',
      symptom: '库存服务宕机，每秒 4 次调用全部失败，熔断器却一直是 CLOSED。',
      hints: [
        '看一遍故障过程：熔断器有没有走到“拿失败率和阈值比较”这一步？',
        '按这个流量，5 s 的窗口最多能装下多少个结果？',
        '有一项配置文件里没写，而它的默认值是 100。',
      ],
      cause:
        '`minimumNumberOfCalls` 没配，默认是 100。每秒 4 次调用，5 s 的窗口最多只有 20 个结果，永远凑不够，失败率也就从不参与判断。计数窗口会把最小调用数压低到窗口大小，时间窗口不会。',
      takeaway: '用时间窗口时，最小调用数要明显小于“窗口秒数 × 低峰期 QPS”。',
    },
  ),
};
