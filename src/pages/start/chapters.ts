/** The story's words. The page and the built HTML are both made from these. */
import type { LessonId } from '../../course/lessons/catalog';
import { bilingual, type Bilingual } from '../../i18n/text';

interface Words {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

export interface Chapter {
  readonly lesson: LessonId;
  readonly words: Bilingual<Words>;
}

function chapter(lesson: LessonId, en: string[], zh: string[]): Chapter {
  const wordsOf = ([title, ...paragraphs]: string[]): Words => ({ title, paragraphs });
  return { lesson, words: bilingual(wordsOf(en), wordsOf(zh)) };
}

export const CHAPTERS = {
  cascade: chapter(
    'why',
    [
      'Why does checkout die too?',
      'Both services share the shop’s 16 threads. A call holds its thread until the answer comes, so slow calls soon hold them all, and a customer who only wants to pay finds none free. That is a **cascading failure**.',
      'More threads only fill up later, and retries add to the load. What works is to stop calling: better a shop with no recommendations than no shop. A **circuit breaker** is the code that decides when to stop, and when to start again.',
    ],
    [
      '推荐变慢，为什么结算也会挂？',
      '两个服务共用商城的 16 个线程。调用不返回，线程就不释放，慢调用很快占满所有线程，只想付款的顾客也进不来。故障就这样一级级传开，俗称**雪崩**。',
      '加线程只是晚几秒占满，重试更是火上浇油。真正管用的是先别调了：宁可没有推荐，也不能做不成生意。什么时候停、什么时候恢复，就由**熔断器**来决定。',
    ],
  ),
  states: chapter(
    'three-states',
    [
      'A switch that resets itself',
      'The names come from electricity. CLOSED is the good state: the circuit is whole, and calls flow. Too many failures make it OPEN, and calls are rejected without waiting. After five seconds it goes HALF_OPEN, to see whether the service is back.',
    ],
    [
      '一个会自己合闸的开关',
      '名字来自电路。CLOSED 是合闸，调用正常通过；失败太多就跳闸，进入 OPEN，调用不再等待，直接被拒绝；冷却 5 秒后进入 HALF_OPEN，试探一下服务好了没有。',
    ],
  ),
  ring: chapter(
    'ring-buffer',
    [
      'How does it know when to stop?',
      'It remembers the last ten calls in a **ring buffer**. Each new result takes the place of the oldest, so old trouble is forgotten. When half of them are {failure:failures}, it opens.',
    ],
    [
      '它怎么知道该停了？',
      '它用一个**环形缓冲区**记住最近 10 次调用。新结果覆盖最旧的那个，旧账自动翻篇。{failure:失败}占到一半，就熔断。',
    ],
  ),
  buckets: chapter(
    'time-buckets',
    [
      'Or it can count by the clock',
      'Ten calls might take a blink, or all night. To judge the last ten **seconds** instead, it keeps one **bucket** of totals for each second, and drops the oldest as a new one starts. Ring or buckets, this is the **sliding window**.',
    ],
    [
      '也可以按时间来统计',
      '10 次调用，高峰期只是一眨眼，半夜却可能要等很久。想看最近 10 **秒**，就每秒用一个**桶**来计数，新桶进来，最旧的桶丢掉。不管用环还是用桶，都叫**滑动窗口**。',
    ],
  ),
  minimum: chapter(
    'minimum-calls',
    [
      'One failure is not an outage',
      'If the first call of the day fails, the failure rate is 100%. That proves nothing. So the breaker asks two questions, in order: have I seen the **minimum number of calls**, and only then, did too many fail?',
    ],
    [
      '失败一次，不算故障',
      '刚启动，第一次调用就失败，失败率是 100%，可这说明不了什么。所以熔断器要过两道关：先看够不够**最小调用数**，够了，才看失败率高不高。',
    ],
  ),
  probes: chapter(
    'half-open',
    [
      'How does it know when to go back?',
      'A service that has just got up could be knocked down again by the whole crowd. So HALF_OPEN hands out only three **permits**. The calls that get one are {probe:probes}: if most succeed it closes, and if not it opens again.',
    ],
    [
      '它怎么知道可以恢复了？',
      '服务刚缓过来，流量一下全放回去，可能又被压垮。所以 HALF_OPEN 只发 3 个**名额**，拿到名额的调用就是{probe:探测}：多数成功就恢复，否则继续熔断。',
    ],
  ),
  limits: chapter(
    'timeouts',
    [
      'What a breaker cannot do',
      'It learns only from calls that end, and it cannot free a thread that is already stuck. For that you need a **timeout**. Nor does it repair anything: what a rejected customer sees is up to your **fallback**.',
    ],
    [
      '熔断器做不到的事',
      '它只统计已经结束的调用，也救不回已经卡住的线程，这得靠**超时**。它更不会替你修好服务：请求被拒绝之后给用户看什么，要由你的**降级**逻辑来定。',
    ],
  ),
};

export type ChapterId = keyof typeof CHAPTERS;
export const CHAPTER_IDS = Object.keys(CHAPTERS) as ChapterId[];
