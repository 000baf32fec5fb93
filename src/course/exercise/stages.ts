/** The stages of "Write a breaker". A stage states every rule that its cases test. */
import { bilingual, type Bilingual } from '../../i18n/text';

export interface StageWords {
  readonly title: string;
  /** They add to those of the stages before. */
  readonly rules: readonly string[];
  readonly hint: string;
}

export const STAGES: readonly Bilingual<StageWords>[] = [
  bilingual<StageWords>(
    {
      title: 'Open on failures in a row',
      rules: [
        '`allow(now)` is asked before each call. If it says true, `record(ok, now)` follows when the call ends. `now` is in milliseconds, and `state` is read after both.',
        'It starts CLOSED, and lets every call through.',
        'The result that makes `size` failures in a row turns it OPEN. A success starts the count again.',
        'While OPEN, `allow` says false.',
      ],
      hint: 'Keep a counter. In `record`, add one for a failure and set it to zero for a success, then compare it with `size`.',
    },
    {
      title: '连续失败就熔断',
      rules: [
        '每次调用前先问 `allow(now)`；返回 true 的调用，结束时会执行 `record(ok, now)`。`now` 的单位是毫秒，每一步之后都会检查 `state`。',
        '初始状态是 CLOSED，所有调用都放行。',
        '连续失败达到 `size` 次，立即变为 OPEN。中间成功一次，就重新计数。',
        'OPEN 时，`allow` 返回 false。',
      ],
      hint: '用一个计数器：在 `record` 里，失败加一，成功清零，再和 `size` 比较。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'Wait, then probe',
      rules: [
        'The wait starts at the `now` of the result that opened it. A rejected call does not extend it.',
        'The first call **more than** `waitMs` later turns it HALF_OPEN, and goes through as a probe. At exactly `waitMs` it is still rejected.',
        'If the probe succeeds, it turns CLOSED and counts from zero. If it fails, it turns OPEN and a new wait starts.',
      ],
      hint: 'You need no timer. Remember when it opened, and look at the time in `allow`.',
    },
    {
      title: '冷却后探测',
      rules: [
        '冷却从触发熔断的那次 `record` 的 `now` 算起，被拒绝的调用不会延长冷却。',
        '**超过** `waitMs` 之后的第一个调用让它变为 HALF_OPEN，并作为探测请求放行。正好等于 `waitMs` 时仍然拒绝。',
        '探测成功，变为 CLOSED，从零计数；探测失败，回到 OPEN，重新冷却。',
      ],
      hint: '不需要定时器。记下熔断的时刻，在 `allow` 里比较时间就行。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'A ring of the last N',
      rules: [
        'Keep the last `size` results in place of the streak. A new one pushes out the oldest.',
        'Once the ring is full, judge after every result, a success too. It opens when the failures are `threshold` percent **or more**, with no rounding.',
        'Closing empties the ring. The probe’s result stays out of it.',
        'The earlier runs still pass: they have a `threshold` of 100.',
      ],
      hint: 'Write to slot `count % size`. Compare `failures * 100` with `threshold * size`, and nothing needs rounding.',
    },
    {
      title: '环形窗口',
      rules: [
        '不再数连续失败，改为保存最近 `size` 次结果，新结果挤掉最旧的。',
        '窗口填满后，每记录一次结果（成功也算）都要判断：失败率**大于等于** `threshold`% 就熔断，不做四舍五入。',
        '回到 CLOSED 时清空窗口，探测结果不计入。',
        '前面的用例依然能通过：它们的 `threshold` 都是 100。',
      ],
      hint: '写入位置是 `count % size`。用 `failures * 100` 和 `threshold * size` 比较，就不用处理小数。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'The minimum',
      rules: [
        'Judge as soon as the ring holds `minimum` results, and not before. `minimum` is never above `size`.',
        'The rate is over the results that it holds, not over `size`.',
        'After closing, it needs `minimum` new results again.',
      ],
      hint: 'The ring holds `Math.min(count, size)` results. Return early while that is under `minimum`.',
    },
    {
      title: '最小调用数',
      rules: [
        '窗口里的结果达到 `minimum` 个就开始判断，不到不判断。`minimum` 不会大于 `size`。',
        '失败率的分母是窗口里现有的结果数，不是 `size`。',
        '恢复之后，要重新凑够 `minimum` 个结果。',
      ],
      hint: '窗口里现有 `Math.min(count, size)` 个结果，不到 `minimum` 就直接返回。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'N probe permits',
      rules: [
        'Calls now overlap. Each time it turns HALF_OPEN it has `probes` permits, and the call that turned it takes the first.',
        'With no permit left, `allow` says false and it stays HALF_OPEN. A result gives no permit back.',
        'It decides only when `probes` results are in, and by those alone: OPEN at `threshold` percent or more, else CLOSED. `probes` is never above `minimum`.',
      ],
      hint: 'Take the permit in `allow`, not in `record`. If you empty the ring on turning HALF_OPEN, it can count the probes too.',
    },
    {
      title: '探测名额',
      rules: [
        '从这一关起，调用会并发。每次进入 HALF_OPEN 都有 `probes` 个名额，触发切换的那个调用占第一个。',
        '名额用完后 `allow` 返回 false，状态仍是 HALF_OPEN。探测结束也不归还名额。',
        '收齐 `probes` 个结果才下结论，而且只看这几个：失败率大于等于 `threshold`% 回到 OPEN，否则变为 CLOSED。`probes` 不会大于 `minimum`。',
      ],
      hint: '名额要在 `allow` 里扣，不能等到 `record`。进入 HALF_OPEN 时清空窗口，就能直接用它统计探测结果。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'Late results',
      rules: [
        'A slow call may end after the state has changed.',
        'A result that arrives while OPEN changes nothing: not the state, the wait or any later count.',
        'In the other states it counts like any result, as in Resilience4j. While HALF_OPEN it is one of the `probes` results, and uses no permit.',
      ],
      hint: 'One line at the top of `record` is enough.',
    },
    {
      title: '晚到的结果',
      rules: [
        '慢调用返回时，状态可能已经变了。',
        'OPEN 期间返回的结果一律丢弃：不改状态，不重置冷却，也不计入之后的统计。',
        '其他状态下照常统计，和 Resilience4j 一致：HALF_OPEN 时它算 `probes` 个结果之一，但不占名额。',
      ],
      hint: '在 `record` 开头加一行就够了。',
    },
  ),
  bilingual<StageWords>(
    {
      title: 'Guard the shop',
      rules: [
        'No new rule. The shop’s recommendations turn slow, and hold the threads that checkout needs.',
        'Your breaker decides every call to them, and must agree with the engine on each.',
      ],
      hint: 'If the earlier stages pass, just run it. Then make `allow` always say true, and see what checkout gets.',
    },
    {
      title: '保住商城',
      rules: [
        '没有新规则。商城的推荐服务变慢，占满了结算也要用的线程。',
        '每一次推荐调用都由你的熔断器决定是否放行，结果必须和引擎一致。',
      ],
      hint: '前面都过了，直接运行就行。再试试让 `allow` 永远返回 true，看看结算会怎样。',
    },
  ),
];

/** Before it the reader counts a streak, which the engine's ring would only obscure. */
export const RING_STAGE = 3;
export const LAST_STAGE = STAGES.length;
