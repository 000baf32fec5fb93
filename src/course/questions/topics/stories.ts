import { bilingual } from '../../../i18n/text';
import { setService, type BreakerDraft, type ScenarioDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Question } from '../question';
import { sharedThreads, type DependencyDraft } from '../runs';

/** 20 threads serve 5 side calls and 5 vital ones a second. The side service is sick from 5 s to 25 s. */
function incident(
  names: { side: string; vital: string },
  sickness: 'slow' | 'hanging',
  protection?: { breaker: BreakerDraft; guards: DependencyDraft['guards'] },
): ScenarioDraft {
  const load = { traffic: steady(5), service: { latencyMs: 200 } };
  return {
    durationMs: 50_000,
    caller: { threads: 20 },
    dependencies: [
      { name: names.side, ...load, guards: protection?.guards ?? {} },
      { name: names.vital, ...load, breaker: null },
    ],
    breakers: protection ? [protection.breaker] : [],
    actions: [
      setService(5000, sickness, sickness === 'slow' ? { latencyMs: 10_000 } : {}),
      setService(25_000, 'healthy'),
    ],
  };
}

const SMS = { side: 'sms', vital: 'orders' };
const SHOP = { side: 'recommendations', vital: 'checkout' };
const TIMEOUT = { kind: 'readTimeout', durationMs: 1000 } as const;
const WHOLE_INCIDENT = { from: 4000, at: 44_000, parts: ['flow', 'users'] } as const;

export const STORIES: readonly Question[] = [
  {
    id: 'where-used',
    rank: 'must',
    keywords: 'experience, project, use cases, 项目经验 实战 使用场景',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'Where have you used one?',
        short:
          'Fill this in from your own work: “We call ___. When it ___, our ___ suffered. I added a ___ timeout and a breaker set to ___, falling back to ___. After that, ___.”',
        deeper:
          'Two kinds of story work well. A third party that you cannot fix, such as payments or SMS: fail clearly, or queue and send later. Or something non-core, such as recommendations or comments: return nothing and keep the page up. Expect “why those numbers?” If you have never run one in production, say so, and explain how you would.',
      },
      {
        ask: '你在项目里哪些地方用过熔断？',
        short:
          '用自己的经历填空：“我们要调用 ___。有一次它 ___，导致 ___。我加了 ___ 的超时和熔断，参数是 ___，降级方案是 ___。上线后 ___。”',
        deeper:
          '两类场景最好讲。一是自己修不了的第三方，比如支付、短信：明确失败，或者入队补发。二是非核心功能，比如推荐、评论：返回空数据，保住主流程。面试官多半会追问“参数为什么这么定”。没在生产环境用过就直说，再讲你会怎么做。',
      },
    ),
    proofs: [
      {
        run: sharedThreads(smallBreaker(), {
          timeout: { durationMs: 1000 },
          fallback: { kind: 'empty' },
        }),
        from: 1000,
        at: 8200,
        parts: ['flow', 'users'],
        facts: { state: 'OPEN', errors: 0, degraded: 25, neighbour: { errors: 0 } },
        look: bilingual(
          'The shape of a good story: recommendations turned slow, the breaker is OPEN, 25 pages went out without them, and checkout never noticed.',
          '一个好讲的例子：推荐服务变慢，熔断器进入 OPEN，25 个页面没带推荐照常返回，结算毫无感知。',
        ),
      },
    ],
  },
  {
    id: 'story-sms',
    rank: 'common',
    keywords: 'example, story, third party, payment provider, 案例 项目经验 第三方接口 短信 支付',
    lesson: 'fallbacks',
    text: bilingual(
      {
        ask: 'A worked story (invented): the SMS provider hangs',
        short:
          '“Each order sent an SMS through a third party. It hung, our 20 threads were gone in 4 s, and orders failed too. I added a 1 s read timeout and a breaker, and queued the messages. Replaying the outage, no order failed and every message went out later.”',
        deeper:
          'Why those numbers? A call normally takes 200 ms, so 1 s is generous. At 5 calls a second, a window of 10 with a minimum of 5 and 50% notices in about 2 s, and a 5 s wait costs little when messages can queue. A timeout may have sent the message, so each has an id against duplicates. For a payment, the fallback would be a clear error. This story is invented and its numbers come from the runs below: borrow its shape, and tell your own.',
      },
      {
        ask: '示例（虚构）：短信通道卡死',
        short:
          '“下单后要调第三方发短信。有一次通道卡死，20 个线程 4 s 就被占满，下单也跟着失败。我加了 1 s 的读超时和熔断，发不出去的短信先入队。重放这次故障，下单零失败，短信事后全部补发。”',
        deeper:
          '参数为什么这么定？平时耗时 200 ms，1 s 的超时足够宽松。5 QPS 下，窗口 10、最小调用数 5、阈值 50%，约 2 s 就能发现故障；短信可以排队，冷却 5 s 没什么损失。超时的短信可能其实已经发出，所以要带唯一 ID 去重。换成支付，降级就应该是明确报错。这个例子是虚构的，数字来自下面的模拟：结构可以照搬，经历要讲自己的。',
      },
    ),
    proofs: [
      {
        label: bilingual('Before', '改造前'),
        run: incident(SMS, 'hanging'),
        ...WHOLE_INCIDENT,
        facts: { busyThreads: 20, neighbour: { rejectedByThreads: 177 } },
        look: bilingual(
          'Hung calls hold all 20 threads, even after the provider is back. 177 orders have found no thread.',
          '卡住的调用占满 20 个线程，通道恢复了也不释放。已有 177 个订单拿不到线程。',
        ),
      },
      {
        label: bilingual('After', '改造后'),
        run: incident(SMS, 'hanging', {
          breaker: smallBreaker(),
          guards: { timeout: TIMEOUT, fallback: { kind: 'queue' } },
        }),
        ...WHOLE_INCIDENT,
        at: 49_000,
        facts: { state: 'CLOSED', backlog: 0, delivered: 101, neighbour: { errors: 0 } },
        look: bilingual(
          'No order failed. The breaker is CLOSED again, and all 101 queued messages have gone out.',
          '下单没有一次失败。熔断器已回到 CLOSED，排队的 101 条短信全部补发完毕。',
        ),
      },
    ],
  },
  {
    id: 'story-recommendations',
    rank: 'common',
    keywords: 'example, story, non-core, comments, 案例 项目经验 非核心 推荐 评论',
    lesson: 'why',
    text: bilingual(
      {
        ask: 'A worked story (invented): recommendations turn slow',
        short:
          '“Recommendations shared 20 threads with checkout. A bad query took them from 200 ms to 10 s, and checkouts began to fail. I added a 1 s read timeout, a breaker and an empty list as the fallback. In the same slowdown, no checkout failed.”',
        deeper:
          'Show the sum: 5 calls a second at 10 s each want 50 threads, and there were 20. With the timeout they hold about 5, and none while the breaker is open. Say what it cost: pages went out with no recommendations, until the next probes found the service well. Say how you would know: an alert on opening, and a count of fallbacks. This story is invented and its numbers come from the runs below: borrow its shape, and tell your own.',
      },
      {
        ask: '示例（虚构）：推荐服务变慢',
        short:
          '“推荐和结算共用 20 个线程。一条慢 SQL 让推荐的耗时从 200 ms 涨到 10 s，结算也开始失败。我加了 1 s 的读超时和熔断，降级返回空列表。同样的故障再来一次，结算零失败。”',
        deeper:
          '把账算给面试官听：5 QPS、每次 10 s，需要 50 个线程，而我们只有 20 个。加了超时只占 5 个左右，熔断期间一个都不占。代价也要讲：这段时间页面上没有推荐，故障结束后，还要等下一轮探测通过才恢复。再讲怎么发现：熔断就告警，并统计降级次数。这个例子是虚构的，数字来自下面的模拟：结构可以照搬，经历要讲自己的。',
      },
    ),
    proofs: [
      {
        label: bilingual('Before', '改造前'),
        run: incident(SHOP, 'slow'),
        ...WHOLE_INCIDENT,
        facts: { neighbour: { failed: 0, rejectedByThreads: 82 } },
        look: bilingual(
          'Checkout was healthy throughout, yet 82 of its calls found no thread.',
          '结算服务一直是好的，却有 82 次调用拿不到线程。',
        ),
      },
      {
        label: bilingual('After', '改造后'),
        run: incident(SHOP, 'slow', {
          breaker: smallBreaker(),
          guards: { timeout: TIMEOUT, fallback: { kind: 'empty' } },
        }),
        ...WHOLE_INCIDENT,
        facts: { state: 'CLOSED', degraded: 101, neighbour: { errors: 0 } },
        look: bilingual(
          'No checkout failed. 101 pages went out without recommendations, and the breaker is CLOSED again.',
          '结算没有一次失败。101 个页面没带推荐照常返回，熔断器已回到 CLOSED。',
        ),
      },
    ],
  },
];
