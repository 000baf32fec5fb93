import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const LIMITERS: readonly Item[] = [
  {
    id: 'which-limiter',
    round: 'around',
    kind: 'choose',
    spot: bilingual('Token bucket or leaky bucket', '令牌桶与漏桶'),
    ask: bilingual(
      'A job sends a batch of messages to a provider that cannot take a burst. They may be late. Which limiter?',
      '定时任务要批量发短信，服务商扛不住突发，短信晚一点没关系。用哪种限流？',
    ),
    right: [bilingual('A leaky bucket that holds the batch', '漏桶，容量装得下这一批')],
    wrong: [
      bilingual('A token bucket as large as the batch', '令牌桶，容量和这一批一样大'),
      bilingual('A fixed window at its rate', '固定窗口，按它的速率'),
    ],
    why: bilingual(
      'Only the leaky bucket queues calls and spaces them out. The other two pass whatever they have permits for at once. The bucket in this run is too small, and so shows why it must hold the batch.',
      '只有漏桶会让请求排队、匀速放行。另外两种有多少许可就立刻放行多少。演示里的桶偏小，正好说明容量为什么要装得下这一批。',
    ),
    run: { question: 'token-or-leaky', proof: 1 },
    step: ['limiters', 5],
  },
  {
    id: 'edge-burst',
    follows: 'which-limiter',
    kind: 'predict',
    spot: bilingual('The burst at a window’s edge', '临界突刺'),
    ask: bilingual(
      'A fixed window allows 10 calls a second. 10 arrive just before a second ends, and 10 more 200 ms later. How many pass?',
      '固定窗口限流，每秒 10 次。一秒快结束时来了 10 个请求，200 ms 后又来 10 个。能通过多少？',
    ),
    right: [{ ...bilingual('20', '20 个'), facts: { attempts: 20 } }],
    wrong: [
      { ...bilingual('10', '10 个'), facts: { attempts: 10 } },
      { ...bilingual('12', '12 个'), facts: { attempts: 12 } },
    ],
    why: bilingual(
      'The bursts fall in different seconds, and each second has its own 10 permits.',
      '两批请求落在不同的两秒里，每一秒都有自己的 10 个许可。',
    ),
    run: { question: 'window-edge' },
    step: ['limiters', 1],
  },
  {
    id: 'token-bound',
    follows: 'edge-burst',
    kind: 'predict',
    spot: bilingual('What a token bucket lets through', '令牌桶能放行多少'),
    ask: bilingual(
      'A full token bucket holds 10 and gains 10 a second. 10 calls arrive at once, and 10 more 200 ms later. How many pass?',
      '令牌桶容量 10，每秒补 10 个，现在是满的。先来 10 个请求，200 ms 后又来 10 个。能通过多少？',
    ),
    right: [{ ...bilingual('12', '12 个'), facts: { attempts: 12 } }],
    wrong: [
      { ...bilingual('10', '10 个'), facts: { attempts: 10 } },
      { ...bilingual('20', '20 个'), facts: { attempts: 20 } },
    ],
    why: bilingual(
      'At most size + rate × time: the 10 saved, and the 2 that drip in meanwhile.',
      '最多是“容量 + 速率 × 时长”：攒下的 10 个，加上这期间补的 2 个。',
    ),
    run: { question: 'token-or-leaky' },
    step: ['limiters', 2],
  },
];
