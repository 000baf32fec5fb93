import { BUCKET_MS, BUCKETS, GO_ZERO_SETTINGS } from '../../../breaker/go-zero/settings';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { breakerDraft, scenarioOf, setService, type BreakerDraft } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Action, Scenario } from '../../../scenario/scenario';
import { GO_ZERO } from '../../sources/other-libraries';
import type { SettingControl } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { asPercent, FAILED, SERVED, sideBySide } from '../scenes';

const USUAL_K = GO_ZERO_SETTINGS.k.default;
/** `k`, `minK` and `protection` in go-zero's googlebreaker.go. */
const LIBRARY = { mostK: 1.5, leastK: 1.1, spare: 5 };

const ADAPTIVE = breakerDraft('go-zero', {});
const THREE_STATES = smallBreaker({ slidingWindowSize: 20, minimumNumberOfCalls: 20 });
const LANES = [bilingual('Three states', '三态熔断'), bilingual('Adaptive', '自适应')];

function byTheBook(k: number): BreakerDraft {
  return breakerDraft('go-zero', { formula: 'sreBook', k });
}

function runOf(breaker: BreakerDraft, actions: Action[], durationMs: number, rate = 20): Scenario {
  return scenarioOf({
    durationMs,
    dependencies: [{ traffic: steady(rate), service: { latencyMs: 200 } }],
    breakers: [breaker],
    actions,
  });
}

const FLAKY_PERCENT = 30;
const flaky = [setService(3000, 'flaky', { errorPercent: FLAKY_PERCENT })];

const [DOWN_AT, BACK_AT] = [10_000, 24_000];
const outage = [setService(DOWN_AT, 'down'), setService(BACK_AT, 'healthy')];

const [WEAK_AT, STRONG_AT] = [12_000, 42_000];
const comesBackWeak = [
  setService(5000, 'down'),
  setService(WEAK_AT, 'healthy', { capacity: 3 }),
  setService(STRONG_AT, 'healthy'),
];

const SICK_PERCENT = 60;
const HEALED_AT = 20_000;
const sick = [
  setService(5000, 'flaky', { errorPercent: SICK_PERCENT }),
  setService(HEALED_AT, 'healthy'),
];
const kControl: SettingControl = { kind: 'setting', field: 'k' };

/** As a percentage. */
function chance(run: Observed, at = run.t): number {
  return run.at(at).reading('dropChance').value;
}

/** The share of calls let through in each stretch of two seconds. */
function sharesLetThrough(run: Observed, from: number, to: number): number[] {
  const admissions = run.entries.filter((entry) => entry.kind === 'admission');
  return Array.from({ length: (to - from) / 2000 }, (_, stretch) => {
    const asked = admissions.filter(({ t }) => Math.floor((t - from) / 2000) === stretch);
    return asked.filter(({ admission }) => admission?.permitted).length / asked.length;
  });
}

function droppedShare(run: Observed): number {
  return run.totals().rejected / run.totals().offered;
}

/** The adaptive lane's failed calls for each one of the other's. */
function failureRatio(run: Observed): number {
  return run.lane(1).totals().failed / run.lane(0).totals().failed;
}

/** How often it closed on the weak service, only to open again. */
function relapses(run: Observed): number {
  return run.movesTo('OPEN').filter(({ t, from }) => t > WEAK_AT && from === 'CLOSED').length;
}

function shedsHalf(run: Observed): boolean {
  return chance(run, HEALED_AT) >= 50;
}

export const lesson: LessonDraft = {
  facts: () => ({
    k: USUAL_K,
    one: 1,
    span: formatDuration(BUCKETS * BUCKET_MS),
    buckets: BUCKETS,
    ...LIBRARY,
  }),
  steps: [
    {
      title: bilingual('No states, only a chance', '没有状态，只有一个概率'),
      text: bilingual(
        'In **adaptive throttling**, from Google’s SRE book, a caller counts its recent requests, and the accepts: those that succeeded. It drops each new call with the chance **(requests − K × accepts) ÷ (requests + {one})**, if that is above zero. Here K is the usual {k}, and {flaky} of calls are about to start failing.',
        'Google SRE 书里的**自适应限流**是这样做的：调用方统计最近的请求数 requests 和成功数 accepts，再按 **(requests − K × accepts) ÷ (requests + {one})** 的概率丢弃新请求，算出来不大于零就不丢。这里 K 取常用的 {k}，下游马上会有 {flaky} 的调用失败。',
      ),
      scenario: runOf(byTheBook(USUAL_K), flaky, 15_000),
      from: 2900,
      to: 15_000,
      speed: 2,
      highlight: 'window',
      facts: () => ({ flaky: formatPercent(FLAKY_PERCENT) }),
      predict: {
        question: bilingual('How many calls does it drop?', '它会丢弃多少请求？'),
        options: [
          {
            label: bilingual('None', '一个也不丢'),
            when: (run) => droppedShare(run) === 0,
            reply: bilingual(
              'More than half succeed, so {k} × accepts is above requests. K says how many requests you will send for each success.',
              '成功的超过一半，{k} × accepts 就比 requests 大。K 的含义是：为了一次成功，你最多愿意发几个请求。',
            ),
          },
          {
            label: bilingual('About {flaky}', '大约 {flaky}'),
            when: (run) => droppedShare(run) > 0 && droppedShare(run) < 0.5,
            reply: bilingual(
              'It would start like that if K were {one}. A larger K leaves room for failures.',
              'K 等于 {one} 时，一开始才是这样。K 更大，就给失败留了余地。',
            ),
          },
          {
            label: bilingual('Most of them', '大部分'),
            when: (run) => droppedShare(run) >= 0.5,
            reply: bilingual(
              'There is no OPEN to snap into. The chance starts at zero and moves by degrees.',
              '它没有 OPEN 这种一刀切的状态，概率是从零开始一点点变化的。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Up, and down again', '慢慢收紧，慢慢放开'),
      text: bilingual(
        'The Go framework go-zero builds this in, over the last {span}. In an outage the old successes age out, and the chance climbs to **{peak}**. A few calls always get through, so it needs no HALF_OPEN. When they succeed, each one earns room for more, and traffic comes back as a ramp.',
        'Go 框架 go-zero 内置了这种熔断，统计最近 {span} 的调用。下游宕机后，旧的成功记录逐渐过期，丢弃概率一路升到 **{peak}**。总有少量请求能过去，所以不需要 HALF_OPEN。这些请求一旦成功，就会换来更多放行，流量沿着斜坡回来。',
      ),
      scenario: runOf(ADAPTIVE, outage, 40_000),
      from: DOWN_AT - 1000,
      to: 39_000,
      speed: 2,
      parts: ['flow', 'window', 'gate', 'timeline'],
      highlight: 'window',
      facts: (run) => ({ peak: formatPercent(chance(run, BACK_AT), 0) }),
      claims: (run) => {
        const back = sharesLetThrough(run, BACK_AT, BACK_AT + 12_000);
        return {
          'some calls always pass': Math.min(...sharesLetThrough(run, DOWN_AT, BACK_AT)) > 0,
          'more pass in each stretch': back.every((share, at) => at === 0 || share > back[at - 1]),
          'it ends with all passing': chance(run) === 0,
        };
      },
      sources: [GO_ZERO.breaker],
    },
    {
      title: bilingual('A cliff and a ramp', '悬崖与斜坡'),
      text: bilingual(
        'This service comes back weak, as with cold caches: it can take only part of its traffic. The three-state breaker passes its probes, lets everything in and flattens it, and so reopens **{openings}** times. The adaptive one keeps some calls flowing throughout. It serves {adaptive} calls to the other’s {stepped}, though more of its calls fail.',
        '这个下游恢复后还很虚弱，比如缓存没预热，只扛得住一部分流量。三态熔断器探测一通过就全量放开，再次把它压垮，这样反复了 **{openings}** 次。自适应的那边始终放行一部分，成功 {adaptive} 次，多于另一边的 {stepped} 次，不过失败的调用也更多。',
      ),
      scenario: sideBySide(
        runOf(THREE_STATES, comesBackWeak, 54_000, 40),
        runOf(ADAPTIVE, comesBackWeak, 54_000, 40),
      ),
      laneLabels: LANES,
      from: 4000,
      to: 54_000,
      speed: 4,
      parts: ['users', 'timeline'],
      figures: [SERVED, FAILED],
      facts: (run) => ({
        openings: relapses(run.lane(0)),
        stepped: run.lane(0).totals().succeeded,
        adaptive: run.lane(1).totals().succeeded,
      }),
      claims: (run) => {
        const [stepped, adaptive] = [run.lane(0), run.lane(1)];
        const shares = sharesLetThrough(adaptive, WEAK_AT, STRONG_AT);
        return {
          'closing knocks it open again': relapses(stepped) > 1,
          'a part always flows': shares.every((share) => share > 0.1 && share < 1),
          'it serves more': adaptive.totals().succeeded > stepped.totals().succeeded,
          'more of its calls fail': failureRatio(run) > 1,
        };
      },
    },
    {
      title: bilingual('When the service is simply dead', '如果下游就是挂了'),
      text: bilingual(
        'Now a plain outage, after which the service is at full strength. The three-state breaker judges its last {window} calls, and the adaptive one the last {span}, at {rate} calls a second. Every call that reaches the dead service is wasted.',
        '再看一次单纯的宕机，恢复后立刻满血。每秒 {rate} 个请求，三态熔断器看最近 {window} 次调用，自适应的看最近 {span}。宕机期间打到下游的调用，全都是白费。',
      ),
      scenario: sideBySide(runOf(THREE_STATES, outage, 40_000), runOf(ADAPTIVE, outage, 40_000)),
      laneLabels: LANES,
      from: DOWN_AT - 100,
      to: 38_000,
      speed: 4,
      parts: ['users', 'timeline'],
      figures: [SERVED, FAILED],
      facts: (run) => ({
        rate: run.scenario.dependencies[0].traffic.perSecond,
        stepped: run.lane(0).totals().failed,
        adaptive: run.lane(1).totals().failed,
      }),
      predict: {
        question: bilingual('Which wastes fewer calls?', '哪边白费的调用更少？'),
        options: [
          {
            label: bilingual('The three-state breaker', '三态熔断'),
            when: (run) => failureRatio(run) > 1.3,
            reply: bilingual(
              '{stepped} against {adaptive}. The ramp has a price: it is gradual on the way in too. Against a dead service, snapping shut is just right.',
              '{stepped} 比 {adaptive}。斜坡是有代价的：收紧的时候同样是慢慢来。对付彻底宕机，一刀切正合适。',
            ),
          },
          {
            label: bilingual('About the same', '差不多'),
            when: (run) => failureRatio(run) >= 0.7 && failureRatio(run) <= 1.3,
            reply: bilingual(
              'Both end up rejecting nearly everything, but one gets there much sooner.',
              '两边最后都会拒绝几乎所有请求，但快慢差得很远。',
            ),
          },
          {
            label: bilingual('The adaptive one', '自适应'),
            when: (run) => failureRatio(run) < 0.7,
            reply: bilingual(
              'It has {span} of successes to use up before it holds back in earnest.',
              '它要先耗掉 {span} 的成功记录，才会真正收紧。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Choose K', 'K 取多少'),
      text: bilingual(
        'Back to the book’s formula. This service fails {sick} of its calls for a while, and then heals. K decides both how hard the caller holds back and how fast it returns.',
        '回到书上的公式。这个下游有一段时间 {sick} 的调用会失败，之后恢复正常。K 既决定收得多紧，也决定放得多快。',
      ),
      scenario: runOf(byTheBook(2.5), sick, 45_000),
      from: 5000,
      to: 45_000,
      speed: 8,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'timeline',
      facts: () => ({ sick: formatPercent(SICK_PERCENT), half: asPercent(0.5) }),
      task: {
        goal: bilingual(
          'Have the chance at {half} or more when it heals, and back to zero by the end.',
          '下游恢复的那一刻，丢弃概率不低于 {half}；结束时要回到零。',
        ),
        controls: [kControl],
        isDone: (run) => shedsHalf(run) && chance(run) === 0,
        misses: [
          {
            when: (run) => !shedsHalf(run),
            facts: (run) => ({ reached: formatPercent(Math.floor(chance(run, HEALED_AT))) }),
            reply: bilingual(
              'K is too large: the chance is only {reached} when the service heals.',
              'K 太大了：下游恢复时，丢弃概率只有 {reached}。',
            ),
          },
          {
            when: (run) => chance(run) > 0,
            reply: bilingual(
              'K is too small: the service is well, and calls are still being dropped. Drops count as requests, and each success earns too little to outweigh them.',
              'K 太小了：下游早就好了，请求还在被丢弃。被丢弃的也算 requests，而每次成功换来的名额太少，追不上。',
            ),
          },
        ],
        solution: [{ set: kControl, to: USUAL_K }],
        done: bilingual(
          'A small K shields the service and is slow to return. A large K returns at once and shields little. About {k} is the usual balance.',
          'K 小，保护得好，恢复得慢；K 大，恢复得快，却保护不了什么。通常取 {k} 左右。',
        ),
      },
    },
    {
      kind: 'reading',
      title: bilingual('The book, and go-zero', '书上的公式与 go-zero'),
      text: bilingual(
        'Interviewers expect the book’s formula, so give that first. Then say what go-zero adds. It counts in {buckets} buckets over {span}, and none of these numbers can be set.',
        '面试官等的是书上的公式，先答这个，再补充 go-zero 改了什么。它用 {buckets} 个桶统计最近 {span}，这些数值都不能配置。',
      ),
      table: {
        head: [
          bilingual('Aspect', '对比'),
          bilingual('The book', 'SRE 书'),
          bilingual('go-zero', 'go-zero'),
        ],
        rows: [
          [
            bilingual('K', 'K'),
            bilingual('Usually {k}', '通常取 {k}'),
            bilingual(
              '{mostK}, falling towards {leastK} while nothing succeeds',
              '{mostK}，一直没有成功时向 {leastK} 递减',
            ),
          ],
          [
            bilingual('Thin traffic', '流量很小'),
            bilingual('One failure can start the drops', '一次失败就可能开始丢弃'),
            bilingual('Takes {spare} off the requests first', 'requests 先减去 {spare}'),
          ],
          [
            bilingual('Probing', '探测'),
            bilingual('Left to chance', '全靠概率'),
            bilingual('A call passes if none has for a second', '超过一秒没放行，就强制放行一个'),
          ],
          [
            bilingual('Recovery', '恢复'),
            bilingual('As accepts grow', '随 accepts 增长'),
            bilingual(
              'Sooner, with each bucket of successes in a row',
              '连续只有成功的桶越多，概率降得越快',
            ),
          ],
        ],
      },
      sources: [GO_ZERO.breaker],
    },
  ],
  sayIt: bilingual(
    'Adaptive throttling has no states: the caller drops each call with a chance of requests minus K times accepts, over requests plus one. As successes return the chance falls, so traffic comes back as a ramp, where a three-state breaker goes from a few probes to everything. The price is that it is slower to cut off a service that is simply dead.',
    '自适应熔断没有状态机，调用方按概率丢弃请求，概率是 requests 减去 K 倍的 accepts，再除以 requests 加一。成功的请求越多，概率越低，流量自然就逐步放回来了，而三态熔断器是探测通过后直接全量放开。代价是下游彻底宕机时，它切断得不如三态熔断器快。',
  ),
  hook: bilingual(
    'Three states are a switch. Adaptive throttling is a dimmer.',
    '三态熔断是开关，自适应熔断是旋钮。',
  ),
};
