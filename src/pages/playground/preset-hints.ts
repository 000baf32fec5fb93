/** What to try in each preset. The first preset's line is in the first screen's pack. */
import type { PresetId } from '../../scenario/presets/presets';
import { playgroundText } from './text';
import { bilingual } from '../../i18n/text';

export const presetHints = bilingual<Record<PresetId, string>>(
  {
    healthy: playgroundText.en.firstHint,
    outage:
      'The service goes down at 4 s and heals at 16 s. Watch the breaker trip, wait and probe.',
    'by-hand': 'No traffic: every call is yours. Send four failures, then one success.',
    'cold-start': 'One failure is 100%. Raise **Minimum calls** and watch the timeline change.',
    'slow-calls': 'It opens without one exception. Open **Slow calls** and move the limit.',
    'time-window': 'Watch one-second buckets expire and be reused. Then thin the traffic.',
    flapping: 'At 30% errors a window of 4 keeps tripping. Try a window and minimum of 20.',
    'stuck-half-open':
      'The probes hang and keep their permits. Add a half-open deadline, or a timeout.',
    'high-traffic': '1,000 calls a second for ten minutes. Drag the timeline anywhere.',
    sentinel: 'One bucket, one probe. Try **Push rule** while it is OPEN.',
    hystrix: 'The snapshot lags behind the buckets, and there is no HALF_OPEN.',
    gobreaker:
      'Half of the calls fail, yet each success ends the streak. The outage at 10 s opens it.',
    'go-zero': 'No states: the chance of dropping climbs, and traffic comes back by degrees.',
    'cascade-unprotected': 'Slow recommendations take every thread, and healthy checkout starves.',
    'cascade-protected':
      'The same traffic, with a read timeout and a breaker. Switch the timeout off.',
    'retry-storm':
      'The service heals at 12 s, but retries keep it down. Add a breaker, or stop retrying.',
    fleet:
      'Each instance has its own breaker, so busy ones open sooner. Click an instance, or a replica.',
    chain:
      'The database slows at 5 s, and the pools fill from the far end. Select it, and add a timeout.',
    'shared-breaker': 'Broken comments cut off payments. Give payments a breaker of its own.',
    'business-errors':
      '“Out of stock” opens it on a healthy service. Ignore it under **What counts as failure**.',
    'surge-and-outage':
      'The limiter handles the surge and the breaker the outage. Switch either off.',
    'faked-payment': 'The fallback confirms payments that were never made. Make it fail clearly.',
  },
  {
    healthy: playgroundText.zh.firstHint,
    outage: '下游在 4 s 宕机，16 s 恢复。看熔断器如何熔断、冷却、探测。',
    'by-hand': '没有流量，每个调用都由你来发。先发四次失败，再发一次成功。',
    'cold-start': '一次失败就是 100%。调大**最小调用数**，看时间轴怎么变。',
    'slow-calls': '一个异常都没有也会熔断。展开**慢调用**，改改阈值。',
    'time-window': '看一秒一个的桶如何过期、复用，再把流量调小试试。',
    flapping: '错误率才 30%，窗口为 4 就反复熔断。把窗口和最小调用数都改成 20。',
    'stuck-half-open': '探测请求卡住，名额一直不还。加上半开时限或超时试试。',
    'high-traffic': '每秒 1000 次调用，持续十分钟。时间轴可以随意拖动。',
    sentinel: '一个桶，一个探测。在 OPEN 时试试**推送规则**。',
    hystrix: '快照总比桶慢一拍，而且没有 HALF_OPEN。',
    gobreaker: '一半的调用在失败，但每次成功都会打断连续失败。10 s 时宕机才让它熔断。',
    'go-zero': '没有状态：丢弃概率逐渐升高，恢复后流量也是逐步放回来。',
    'cascade-unprotected': '变慢的推荐服务占满线程，健康的结算服务也被拖垮。',
    'cascade-protected': '同样的流量，加了读超时和熔断器。把超时停用试试。',
    'retry-storm': '下游在 12 s 已恢复，却被重试压得起不来。加个熔断器，或停用重试。',
    fleet: '每个实例各有一个熔断器，流量大的先熔断。点实例看它的窗口，点副本让它宕机。',
    chain: '数据库在 5 s 变慢，线程池从调用链末端起逐级占满。选中数据库，加个超时试试。',
    'shared-breaker': '评论服务挂了，支付也被熔断。给支付单独配一个熔断器。',
    'business-errors': '“库存不足”让健康的下游被熔断。到**什么算失败**里忽略它。',
    'surge-and-outage': '限流挡洪峰，熔断管宕机。分别停用其中一个试试。',
    'faked-payment': '降级把从未发生的支付说成成功。改成明确报错试试。',
  },
);

export const showSetting = bilingual('Show the setting', '找到这个设置');
