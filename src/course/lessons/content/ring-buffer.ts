import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { send, sendPattern } from '../../../scenario/draft';
import type { Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { SEND_FAILURE, SEND_SUCCESS } from '../controls';
import type { LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { byHand, oneBySecond } from '../scenes';

const FIRST_LAP = 'FSSFSFSSSS';
const FULL_AT = 11_000;
const judgeWhenFull = { minimumNumberOfCalls: 10 };

function afterFirstLap(pattern: string): Scenario {
  const actions = [...sendPattern(1000, 1000, FIRST_LAP), ...sendPattern(11_500, 2000, pattern)];
  return byHand(actions, judgeWhenFull);
}

function holds(run: Observed, failed: number, calls: number): boolean {
  return run.reading().count === failed && run.reading().calls === calls;
}

const SILENCE_MS = 60_000;
const oldFailures = sendPattern(1000, 1000, 'SSSSSSFFFF');

export const lesson: LessonDraft = {
  names: ['1.0', 'head + 1'],
  steps: [
    {
      title: bilingual('One slot for each call', '一次调用占一个槽位'),
      text: bilingual(
        'A `COUNT_BASED` window is an array of {window} slots, bent into a ring. Each result needs one bit: {failure:failed} or {success:not}. A pointer moves on by one slot for each call, and a running total counts the failures.',
        '`COUNT_BASED` 窗口就是一个长度为 {window} 的数组，首尾相接成环。每个结果只要一个比特：{failure:失败}，或者{success:没失败}。每来一个结果，指针前进一格，另有一个计数器记着失败总数。',
      ),
      scenario: oneBySecond(FIRST_LAP, judgeWhenFull),
      from: 500,
      to: FULL_AT + 300,
      speed: 1.5,
      parts: ['flow', 'window'],
      highlight: 'window',
      claims: (run) => ({
        'the ring is full': run.breaker().window?.kind === 'ring' && holds(run, 3, 10),
      }),
      sources: [RESILIENCE4J.countWindow],
    },
    {
      title: bilingual('The ring is full', '环写满了'),
      text: bilingual(
        'All {window} slots are taken, and {before} of them hold a failure. The pointer is back where it began.',
        '{window} 个槽位都写满了，其中 {before} 个是失败。指针转回了起点。',
      ),
      scenario: afterFirstLap('F'),
      from: FULL_AT + 300,
      to: 13_000,
      parts: ['flow', 'sentence', 'window'],
      highlight: 'window',
      facts: (run) => {
        const { count, calls, value } = run.at(FULL_AT).reading();
        return { before: count, more: count + 1, call: calls + 1, rate: formatPercent(value) };
      },
      predict: {
        question: bilingual(
          'Call {call} {failure:fails}. What does the window hold then?',
          '第 {call} 次调用{failure:失败}了，窗口里的统计变成多少？',
        ),
        options: [
          {
            label: bilingual('{more} failures in {call} calls', '{call} 次里失败 {more} 次'),
            when: (run) => holds(run, 4, 11),
            reply: bilingual(
              'The ring never grows: for one result to come in, one must go.',
              '环不会变大：进来一个，就得出去一个。',
            ),
          },
          {
            label: bilingual('{more} failures in {window} calls', '{window} 次里失败 {more} 次'),
            when: (run) => holds(run, 4, 10),
            reply: bilingual(
              'True if it overwrote a success, but look at what was in the oldest slot.',
              '如果被覆盖的是成功，那就对了。可最旧的那一格里不是成功。',
            ),
          },
          {
            label: bilingual(
              '{before} failures in {window} calls',
              '{window} 次里失败 {before} 次',
            ),
            when: (run) => holds(run, 3, 10),
            reply: bilingual(
              'The newest overwrites the oldest, which was a failure too. One out, one in: still **{rate}**.',
              '最新的覆盖最旧的，而最旧的恰好也是失败。一出一进，仍是 **{rate}**。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.countWindow],
    },
    {
      title: bilingual('No loop needed', '不用遍历'),
      text: bilingual(
        'The breaker never adds up the ring. It takes the old total, subtracts the outgoing bit and adds the incoming one: watch the sum in the middle. That is **O(1)** for each call, however large the window.',
        '熔断器从不遍历整个环。它拿旧的总数，减去被覆盖的那一位，再加上新写入的那一位，注意看环中央的算式。不管窗口多大，每次更新都是 **O(1)**。',
      ),
      scenario: afterFirstLap('FFSS'),
      from: 13_000,
      to: 19_000,
      speed: 0.75,
      parts: ['sentence', 'window'],
      highlight: 'window',
      claims: (run) => ({
        'the total rises, holds and falls':
          [13_000, 15_000, 17_000, 19_000].map((t) => run.at(t).reading().count).join() ===
          '3,4,4,3',
      }),
      code: 'failed = failed - ring[head] + bit;\nring[head] = bit;\nhead = (head + 1) % ring.length;',
      sources: [RESILIENCE4J.countWindow],
    },
    {
      title: bilingual('Make it forget', '让它忘掉失败'),
      text: bilingual(
        'The ring starts with {failed} failures. A success does not always lower that: it depends on what it overwrites.',
        '环里一开始有 {failed} 次失败。一次成功不一定能让它减少，要看覆盖掉的是什么。',
      ),
      scenario: afterFirstLap(''),
      from: FULL_AT + 300,
      to: FULL_AT + 300,
      parts: ['flow', 'sentence', 'window'],
      highlight: 'window',
      facts: (run) => ({ failed: run.reading().count }),
      task: {
        goal: bilingual('Push every failure out of the ring.', '把环里的失败全部挤出去。'),
        controls: [SEND_SUCCESS, SEND_FAILURE],
        isDone: (run) => run.state() === 'CLOSED' && run.reading().count === 0,
        misses: [
          {
            when: (run) => run.state() === 'CLOSED',
            facts: (run) => ({ left: run.reading().count }),
            reply: bilingual(
              'Failures still in the ring: {left}. Each goes only when the pointer comes round to its slot.',
              '环里还有 {left} 次失败。指针转到哪一格，才会覆盖哪一格。',
            ),
          },
          {
            when: (run) => run.state() !== 'CLOSED',
            reply: bilingual(
              'The rate reached {threshold} and it opened, so no new call reaches that ring. Send successes until it closes, or start over.',
              '失败率到了 {threshold}，已经熔断，新的调用不会再写进原来的环。可以一直发成功调用等它恢复，也可以重来。',
            ),
          },
        ],
        solution: [{ press: SEND_SUCCESS, times: 6, everyMs: 1000 }],
        done: bilingual(
          'A failure is forgotten exactly {window} calls after it came, or when the breaker closes again with an empty ring.',
          '每次失败，都恰好在 {window} 次调用之后被忘掉；熔断后恢复时，则直接换成空环。',
        ),
      },
      note: {
        usually: bilingual(
          'Resilience4j keeps a ring of bits, `RingBitSet`.',
          'Resilience4j 用环形位图 `RingBitSet` 存结果。',
        ),
        precisely: bilingual(
          'It did until 1.0. Now each slot is a small record, so that it can count slow calls too. The idea is the same.',
          '那是 1.0 之前。现在每个槽位是一条小记录，这样还能统计慢调用，思路没变。',
        ),
      },
      sources: [RESILIENCE4J.countWindow, RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('A quiet minute', '一段时间没有调用'),
      text: bilingual(
        'The last {failed} calls failed, which makes {rate}. Then nobody calls for {silence}.',
        '最近 {failed} 次调用都失败了，失败率 {rate}。接下来整整 {silence} 没有任何调用。',
      ),
      scenario: byHand([...oldFailures, send(FULL_AT + SILENCE_MS, 'failure')], judgeWhenFull),
      from: FULL_AT,
      to: FULL_AT + SILENCE_MS + 2000,
      speed: 15,
      parts: ['window', 'gate', 'timeline'],
      highlight: 'window',
      facts: (run) => ({
        failed: run.at(FULL_AT).reading().count,
        rate: formatPercent(run.at(FULL_AT).reading().value),
        silence: formatDuration(SILENCE_MS),
        after: formatPercent(run.reading().value),
      }),
      predict: {
        question: bilingual(
          'After that, one call {failure:fails}. What happens?',
          '之后又有一次调用{failure:失败}，会怎样？',
        ),
        options: [
          {
            label: bilingual('It opens: they still count', '熔断，之前的失败还算数'),
            when: (run) => run.state() === 'OPEN',
            reply: bilingual(
              'Only new calls push old ones out, so the rate reaches **{after}**. To forget by the clock, you need a time window.',
              '旧结果只会被新调用挤出去，所以失败率到了 **{after}**。想按时间淘汰，就得用时间窗口。',
            ),
          },
          {
            label: bilingual('Nothing: the old failures have expired', '没事，之前的失败早过期了'),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual('The ring has no clock.', '环里没有时间的概念。'),
          },
        ],
      },
      sources: [RESILIENCE4J.countWindow],
    },
  ],
  sayIt: bilingual(
    'A count window is a ring buffer of the last N results, in which the newest overwrites the oldest. It keeps a running total, subtracting the outgoing result and adding the incoming one, so each update is O(1) and the memory is fixed. The failure rate is that total over the number of calls in the ring.',
    '计数窗口是一个环形缓冲区，保存最近 N 次调用的结果，新的覆盖最旧的。它同时维护一个总数，每次减去被覆盖的、加上新写入的，所以更新是 O(1)，内存也是固定的。失败率就是失败总数除以环里的调用数。',
  ),
  hook: bilingual('Old total, minus outgoing, plus incoming.', '旧总数，减出去的，加进来的。'),
};
