import type { BucketsView } from '../../../breaker/windows/view';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { breakerDraft, scenarioOf, send, setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { SettingControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { CALLS_COUNTED, firstOpenedAt } from '../scenes';

const timeWindow = { slidingWindowType: 'TIME_BASED', slidingWindowSize: 5 } as const;

/** Steady traffic, with a few failures spread over second 2. */
const badSecond = {
  durationMs: 10_000,
  dependencies: [{ traffic: steady(4), service: { latencyMs: 400 } }],
  actions: [1700, 2000, 2400].map((at) => send(at, 'failure')),
};
const bucketed = scenarioOf({
  ...badSecond,
  breakers: [smallBreaker({ ...timeWindow, minimumNumberOfCalls: 10 })],
});

/** No bucket has expired yet, so the picture does not show what happens to one. */
const FULL_AT = 4700;

const HEAVY_PER_SECOND = 50;
const BLIP_MS = 200;
const heavy = scenarioOf({
  durationMs: 10_000,
  dependencies: [{ traffic: steady(HEAVY_PER_SECOND), service: { latencyMs: 100 } }],
  breakers: [smallBreaker()],
  actions: [setService(6000, 'down'), setService(6000 + BLIP_MS, 'healthy')],
  lanes: [{ breakers: [smallBreaker()] }, { breakers: [smallBreaker(timeWindow)] }],
});

const failures: Figure = {
  label: bilingual('Of those, failed', '其中失败'),
  value: ({ breakers: [{ readings }] }) => readings[0].count,
};

const THIN_GAP_MS = 2000;
const thin = scenarioOf({
  durationMs: 24_000,
  dependencies: [{ traffic: steady(1000 / THIN_GAP_MS) }],
  breakers: [smallBreaker({ ...timeWindow, waitDurationInOpenStateMs: 20_000 })],
  actions: [setService(0, 'down')],
});
const windowSize: SettingControl = { kind: 'setting', field: 'slidingWindowSize' };

const STAT_INTERVAL_MS = 5000;
const sentinel = scenarioOf({
  ...badSecond,
  breakers: [breakerDraft('sentinel', { grade: 1, count: 0.8, statIntervalMs: STAT_INTERVAL_MS })],
});

function bucketsOf(run: Observed): BucketsView {
  return run.breaker().window as BucketsView;
}

function newestSlot(run: Observed): number {
  return bucketsOf(run).buckets.at(-1)?.slot ?? NaN;
}

function opens(run: Observed): string {
  return [0, 1].map((lane) => run.lane(lane).movesTo('OPEN').length > 0).join();
}

export const lesson: LessonDraft = {
  names: ['head + 1'],
  steps: [
    {
      title: bilingual('One bucket for each second', '一秒一个桶'),
      text: bilingual(
        'A `TIME_BASED` window covers the last {window} seconds, with one bucket for each. A bucket keeps no single results, only sums: calls, {failure:failures}, {slow:slow calls} and total response time. So it takes the same memory at any traffic.',
        '`TIME_BASED` 窗口统计最近 {window} 秒，每秒一个时间桶。桶里不存单次结果，只存几个累计值：调用数、{failure:失败数}、{slow:慢调用数}和总耗时。所以流量再大，占的内存也一样。',
      ),
      scenario: bucketed,
      to: 4900,
      parts: ['flow', 'window'],
      highlight: 'window',
      claims: (run) => ({
        'a bucket a second': bucketsOf(run).lengthMs === 1000,
        'as many buckets as seconds': bucketsOf(run).buckets.length === 5,
      }),
      sources: [RESILIENCE4J.timeWindow],
    },
    {
      title: bilingual('The clock moves on', '时间往前走'),
      text: bilingual(
        'The window holds {failed} {failure:failures}, all from second {bad}, at different moments. No call will fail from now on.',
        '窗口里有 {failed} 次{failure:失败}，先后发生在第 {bad} 秒。从现在起不会再有失败。',
      ),
      scenario: bucketed,
      from: FULL_AT,
      to: 7700,
      speed: 0.7,
      parts: ['window', 'gate'],
      highlight: 'window',
      facts: (run) => ({
        failed: run.at(FULL_AT).reading().count,
        bad: bucketsOf(run).expired.start / 1000,
        next: Math.floor(run.t / 1000),
      }),
      claims: (run) => ({ 'all in one bucket': bucketsOf(run).expired.failed === 3 }),
      predict: {
        question: bilingual('How do they leave the window?', '它们会怎样离开窗口？'),
        options: [
          {
            label: bilingual(
              'One by one, each when it is {window} s old',
              '各自满 {window} 秒后，逐个离开',
            ),
            when: (run) => [1, 2].includes(run.at(7500).reading().count),
            reply: bilingual(
              'That would need a timestamp for each call, and a bucket has only sums.',
              '那得给每次调用都记时间戳，而桶里只有累计值。',
            ),
          },
          {
            label: bilingual('All at once, as second {next} begins', '第 {next} 秒一到，一起离开'),
            when: (run) => run.at(6999).reading().count === 3 && run.at(7000).reading().count === 0,
            reply: bilingual(
              'The window slides a bucket at a time. The oldest expires, and its sums are subtracted from the totals.',
              '窗口是一桶一桶地滑动的。最旧的桶过期，它的累计值整体从总数里减掉。',
            ),
          },
          {
            label: bilingual('Only when newer calls push them out', '等新调用把它们挤出去'),
            when: (run) => run.reading().count === 3,
            reply: bilingual(
              'That is the count window. This one forgets by the clock, calls or no calls.',
              '那是计数窗口。时间窗口按时间淘汰，有没有新调用都一样。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.timeWindow],
    },
    {
      title: bilingual('Which slot?', '新的一秒写到哪里'),
      text: bilingual(
        'The buckets live in an array of {window} slots, numbered from {first} in the square brackets. Go back to the moment when it has just filled up. Second {next} is about to begin, and needs a bucket.',
        '这些桶放在一个数组里，一共 {window} 个槽位，编号从 {first} 开始，标在方括号里。回到数组刚写满的那一刻：第 {next} 秒马上开始，它需要一个桶。',
      ),
      scenario: bucketed,
      from: FULL_AT,
      to: FULL_AT + 1000,
      speed: 0.4,
      parts: ['window'],
      highlight: 'window',
      facts: (run) => ({
        next: Math.floor(run.t / 1000),
        first: newestSlot(run.at(0)),
        slot: newestSlot(run),
        last: bucketsOf(run).buckets.length - 1,
        old: bucketsOf(run).expired.start / 1000,
      }),
      claims: (run) => ({
        'no slot is reused before the guess': bucketsOf(run.at(FULL_AT)).expired.start < 0,
      }),
      predict: {
        question: bilingual('Which slot does it get?', '它会用哪个槽位？'),
        options: [
          {
            label: bilingual('Slot {slot}', '槽位 {slot}'),
            when: (run) => newestSlot(run) === bucketsOf(run).expired.slot,
            reply: bilingual(
              'A head index moves on by one slot for each second, and wraps round at the end. Slot {slot} still holds second {old}, which has expired, so it is cleared and reused.',
              '每过一秒，头指针前进一格，到末尾就绕回开头。槽位 {slot} 里还放着已经过期的第 {old} 秒，清零后直接复用。',
            ),
          },
          {
            label: bilingual(
              'Slot {last}, after the rest shift down',
              '槽位 {last}，其余的桶依次前移',
            ),
            when: (run) => newestSlot(run) === bucketsOf(run).buckets.length - 1,
            reply: bilingual(
              'The picture slides, but nothing in the array moves.',
              '图上看着是在滑动，数组里的数据其实从不搬家。',
            ),
          },
          {
            label: bilingual('A new slot {next}', '新开一个槽位 {next}'),
            when: (run) => newestSlot(run) === bucketsOf(run).buckets.length,
            reply: bilingual('The array would then grow for ever.', '那样数组会无限增长。'),
          },
        ],
      },
      code: 'head = (head + 1) % buckets.length;\ntotal.subtract(buckets[head]);\nbuckets[head].clear();',
      sources: [RESILIENCE4J.timeWindow],
    },
    {
      title: bilingual('Heavy traffic: count or time?', '流量大时：按次数还是按时间'),
      text: bilingual(
        'Two breakers watch the same {perSecond} calls a second, with the same threshold of {threshold}. The network is about to drop out for just {blip}.',
        '两个熔断器看着同一股流量，每秒 {perSecond} 次，阈值都是 {threshold}。网络马上要闪断 {blip}。',
      ),
      scenario: heavy,
      from: 5500,
      to: 8000,
      speed: 0.6,
      parts: ['window', 'timeline'],
      laneLabels: [
        bilingual('Count: last {window} calls', '计数：最近 {window} 次'),
        bilingual('Time: last {seconds} s', '时间：最近 {seconds} 秒'),
      ],
      figures: [CALLS_COUNTED, failures],
      facts: (run) => ({
        perSecond: HEAVY_PER_SECOND,
        blip: formatDuration(BLIP_MS),
        seconds: bucketsOf(run.lane(1)).buckets.length,
        span: formatDuration((1000 * run.lane(0).reading().calls) / HEAVY_PER_SECOND),
        rate: formatPercent(run.lane(1).reading().value, 0),
      }),
      predict: {
        question: bilingual('Which of them opens?', '哪个会熔断？'),
        options: [
          {
            label: bilingual('The count window', '计数窗口'),
            when: (run) => opens(run) === 'true,false',
            reply: bilingual(
              'At this traffic {window} calls are only {span} of history, so a blip all but fills the ring. The time window sees about {rate}.',
              '这种流量下，{window} 次调用只覆盖 {span}，一次闪断就几乎写满整个环。时间窗口看到的失败率只有 {rate} 左右。',
            ),
          },
          {
            label: bilingual('The time window', '时间窗口'),
            when: (run) => opens(run) === 'false,true',
            reply: bilingual(
              'It has seconds of good calls to weigh against the blip.',
              '它手里有好几秒的成功调用，闪断被稀释了。',
            ),
          },
          {
            label: bilingual('Neither: the blip is too short', '都不会，闪断太短了'),
            when: (run) => opens(run) === 'false,false',
            reply: bilingual(
              'It is short by the clock, but one of them has no clock.',
              '按时间算确实很短，可其中一个根本不看时间。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Thin traffic turns it round', '流量小时，正好反过来'),
      text: bilingual(
        'Now a call comes every {gap}, and every one {failure:fails}. The breaker judges only once it holds {minimum} calls, but they expire before so many gather. It stays CLOSED for ever.',
        '现在每 {gap} 才来一次调用，而且次次{failure:失败}。熔断器要凑够 {minimum} 次调用才做判断，可还没凑够，旧的就过期了。于是它永远停在 CLOSED。',
      ),
      scenario: thin,
      // Just after a long enough window opens the breaker, with its failures still in view.
      to: 10_900,
      speed: 2,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'gate',
      facts: () => ({ gap: formatDuration(THIN_GAP_MS) }),
      claims: (run) => ({
        'every call fails': run.totals().succeeded === 0,
        'it never opens': Number.isNaN(firstOpenedAt(run.at(thin.durationMs))),
      }),
      task: {
        goal: bilingual('Change the window so that it opens.', '调整窗口，让它能够熔断。'),
        controls: [windowSize],
        isDone: (run) => run.movesTo('OPEN').length > 0,
        misses: [
          {
            when: (run) => run.state() === 'CLOSED',
            facts: (run) => ({ seconds: bucketsOf(run).buckets.length }),
            reply: bilingual(
              'With a call every {gap}, a window of {seconds} s never holds {minimum} of them.',
              '每 {gap} 才一次调用，{seconds} 秒的窗口凑不够 {minimum} 次。',
            ),
          },
        ],
        solution: [{ set: windowSize, to: 10 }],
        done: bilingual(
          'A time window must be long enough to hold the minimum in your quietest hour.',
          '时间窗口要足够长，保证低峰期也能凑够最小调用数。',
        ),
      },
      sources: [RESILIENCE4J.metrics],
    },
    {
      title: bilingual('Sentinel calls it LeapArray', 'Sentinel 里叫 LeapArray'),
      text: bilingual(
        'Sentinel’s `LeapArray` is a ring of buckets too, but it has no head: the slot is the time divided by the bucket length, modulo the number of buckets. Here is its breaker, counting over {interval}. Watch the count when the clock reaches {interval}.',
        'Sentinel 的 `LeapArray` 也是一圈时间桶，但没有头指针：槽位等于当前时间除以桶长，再对桶数取模。这是它的熔断器，统计时长为 {interval}。注意看时间走到 {interval} 时，计数发生了什么。',
      ),
      scenario: sentinel,
      from: 1000,
      to: 5900,
      speed: 0.8,
      parts: ['window', 'timeline'],
      highlight: 'window',
      facts: () => ({ interval: formatDuration(STAT_INTERVAL_MS) }),
      claims: (run) => ({
        'the count resets on the clock':
          run.at(4999).reading().calls > 10 && run.at(5000).reading().calls === 0,
      }),
      note: {
        usually: bilingual(
          'Sentinel’s breaker sums several buckets.',
          'Sentinel 熔断时会汇总多个桶。',
        ),
        precisely: bilingual(
          'LeapArray can, and flow statistics do. The Java breaker uses one bucket, so its count starts again from nothing.',
          'LeapArray 支持多桶，限流统计也确实这么用。但 Java 版熔断器只用一个桶，到点就整个清零。',
        ),
      },
      sources: [SENTINEL.leapArray, SENTINEL.errorBreaker, SENTINEL.statistics],
    },
  ],
  sayIt: bilingual(
    'A time window is a ring of buckets, each holding the calls, failures and response time of one slice of time. An expired bucket is cleared and reused: Resilience4j moves a head on to it, and Sentinel works its slot out from the clock. It suits heavy traffic; with thin traffic it may never hold enough calls, and a count window is safer.',
    '时间窗口是一圈时间桶，每个桶累计一小段时间内的调用数、失败数和耗时。过期的桶清零后复用：Resilience4j 靠头指针逐格前进，Sentinel 直接用时间算出槽位。它适合流量大的接口；流量小时可能凑不够最小调用数，用计数窗口更稳妥。',
  ),
  hook: bilingual(
    'A ring forgets by calls; buckets forget by the clock.',
    '环按次数淘汰，桶按时间淘汰。',
  ),
};
