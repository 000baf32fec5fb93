import { bilingual } from '../../../i18n/text';
import { send } from '../../../scenario/draft';
import type { Action } from '../../../scenario/scenario';
import type { Blank } from '../../exercise/blanks';
import { SEND_FAILURE, SEND_SUCCESS } from '../controls';
import type { BlanksStep, LessonDraft, Text } from '../lesson';
import { byHand, waitButton } from '../scenes';
import { STILL_OPEN } from '../still-open';

/** The listing has no slow-call rule, so nothing here may count as slow. */
const SETTINGS = {
  slidingWindowSize: 6,
  minimumNumberOfCalls: 3,
  waitDurationInOpenStateMs: 3000,
  permittedNumberOfCallsInHalfOpenState: 2,
  slowCallDurationThresholdMs: 60_000,
};
const BESIDE_CODE = { parts: ['window'], highlight: 'window', showsCode: true } as const;
const WAIT = waitButton(3500);

/** Slow enough to see each call's two lines light up. */
function paced(pattern: string, from = 600): Action[] {
  return [...pattern].map((letter, index) =>
    send(from + index * 1600, letter === 'S' ? 'success' : 'failure', { latencyMs: 800 }),
  );
}

function fillIn(blanks: Blank[], title: Text, text: Text, done: Text): BlanksStep {
  const goal = bilingual('Choose each missing line.', '选出缺少的那几行。');
  return { kind: 'blanks', blanks, title, text, task: { goal, done } };
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('A whole breaker', '完整的熔断器'),
      text: bilingual(
        '`allow` is asked before each call, and `record` is told how it ended. The line that decides lights up; drag the slider to rewind.',
        '调用前问 `allow`，结束后告诉 `record`。做决定的那一行会亮起，拖动滑块可以回看。',
      ),
      scenario: byHand([...paced('SSFFS'), ...paced('SS', 9800)], SETTINGS),
      to: 13_000,
      ...BESIDE_CODE,
      claims: (run) => ({
        'it goes all the way round': run.path() === 'CLOSED OPEN HALF_OPEN CLOSED',
      }),
    },
    {
      title: bilingual('One call is still out', '还有一个调用没返回'),
      text: bilingual(
        'The first call is slow. While it was out, the next ones failed and opened the breaker.',
        '第一个调用很慢。它还没返回，后面几个调用已经失败，触发了熔断。',
      ),
      scenario: byHand([send(200, 'success', { latencyMs: 5300 }), ...paced('FFF')], SETTINGS),
      from: 4800,
      to: 5800,
      ...BESIDE_CODE,
      claims: (run) => ({ 'it is open before the guess': run.at(4800).state() === 'OPEN' }),
      predict: {
        question: bilingual(
          'Now it succeeds. What does `record` do?',
          '现在它成功了，`record` 会怎么做？',
        ),
        options: [
          {
            label: bilingual('Closes the breaker', '恢复为 CLOSED'),
            when: (run) => run.state() === 'CLOSED',
            reply: bilingual(
              'That call set out before the trouble, so it proves no recovery.',
              '它是熔断之前发出的，说明不了下游已经恢复。',
            ),
          },
          {
            label: bilingual('Leaves all as it is', '什么都不改'),
            when: (run) => run.path() === 'CLOSED OPEN',
            reply: bilingual(
              'It returns at once. Without that line the rate would be judged again, and the wait would start over.',
              '直接返回。少了这一行，就会再判断一次失败率，冷却时间也跟着重置。',
            ),
          },
          {
            label: bilingual('Turns it HALF_OPEN', '切到 HALF_OPEN'),
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'Only `allow` does that, for a call that arrives after the wait.',
              '只有 `allow` 会这么做，而且要等冷却结束后有新调用到达。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Drive it yourself', '自己跑一遍'),
      text: bilingual(
        'It has just opened, with a wait of {wait} and {permits} permits. The code has no timer, so only your calls can move it.',
        '刚刚触发熔断，冷却时间 {wait}，探测名额 {permits} 个。代码里没有定时器，状态全靠你的调用来推动。',
      ),
      scenario: byHand(paced('FFF'), SETTINGS),
      from: 4800,
      to: 4800,
      ...BESIDE_CODE,
      task: {
        goal: bilingual('Light up the line that closes it.', '让恢复为 CLOSED 的那一行亮起来。'),
        controls: [SEND_SUCCESS, SEND_FAILURE, WAIT],
        isDone: (run) => run.movesTo('CLOSED').length > 0,
        misses: [
          {
            when: (run) => run.state() === 'HALF_OPEN',
            reply: bilingual(
              'It is probing. It judges when all {permits} probes are back.',
              '正在探测。{permits} 个探测全部返回，它才做判断。',
            ),
          },
          ...STILL_OPEN,
        ],
        solution: [{ press: WAIT }, { press: SEND_SUCCESS, times: 2, everyMs: 1400 }],
        done: bilingual(
          'One ring serves both states. It is emptied on the way into HALF_OPEN, and again on closing.',
          '两种状态共用一个窗口：进入 HALF_OPEN 时清空一次，恢复时再清空一次。',
        ),
      },
    },
    fillIn(
      ['wait', 'permit'],
      bilingual('Fill in allow', '补全 allow'),
      bilingual(
        'A call passes only once **more than** the wait has gone by. Each probe takes one permit.',
        '**超过**冷却时间才放行。每个探测请求占一个名额。',
      ),
      bilingual(
        'The permit is taken before the call starts, so calls that overlap cannot share it.',
        '名额在调用发出之前就扣掉，并发的请求才不会抢到同一个。',
      ),
    ),
    fillIn(
      ['late', 'evict', 'rate'],
      bilingual('Fill in record', '补全 record'),
      bilingual(
        'A new result overwrites the oldest. It opens when the rate among the results held **reaches** the threshold.',
        '新结果覆盖最旧的。现有结果的失败率**达到**阈值就熔断。',
      ),
      bilingual(
        'A running total keeps each result O(1), and whole numbers need no rounding.',
        '失败数是增量维护的，每次记录都是 O(1)；全程用整数比较，也没有精度问题。',
      ),
    ),
    {
      kind: 'reading',
      title: bilingual('Now write your own', '轮到你来写'),
      text: bilingual(
        'Once the code works, the interviewer asks why it is built that way. Read the answers, then write it from an empty class.',
        '代码写对之后，面试官会追问为什么这么写。看完这几个回答，就从一个空类开始自己写一遍。',
      ),
      table: {
        head: [bilingual('Follow-up', '追问'), bilingual('Answer', '回答')],
        rows: [
          [
            bilingual('Thread-safe?', '线程安全吗'),
            bilingual(
              'One lock covers `allow` and `record`. The call itself runs between them, outside it.',
              '`allow` 和 `record` 用同一把锁。业务调用在两者之间执行，不持锁。',
            ),
          ],
          [
            bilingual('Why pass the time in?', '为何传入时间'),
            bilingual(
              'Tests need not sleep. In production, pass a monotonic clock.',
              '测试时不用真的等。线上传单调时钟即可。',
            ),
          ],
          [
            bilingual('A very late result?', '结果来得特别晚'),
            bilingual(
              'While HALF_OPEN it counts as a probe’s, as in Resilience4j. To drop it, have `allow` hand out a generation number that changes with the state.',
              'HALF_OPEN 时会被当成探测结果，Resilience4j 也是这样。想丢掉它，就让 `allow` 返回一个随状态切换递增的版本号。',
            ),
          ],
          [
            bilingual('What is missing?', '还缺什么'),
            bilingual(
              'Slow calls, exceptions to ignore, and a deadline for probes that hang.',
              '慢调用统计、要忽略的异常，以及探测卡住时的超时处理。',
            ),
          ],
        ],
      },
      link: { path: 'interview/code', label: bilingual('Write a breaker', '手写熔断器') },
    },
  ],
  sayIt: bilingual(
    'I would write two methods under one lock, with the call itself outside it. `allow` passes everything while CLOSED, rejects until the wait is over, and then hands out a few probe permits. `record` drops results while OPEN and otherwise writes to a ring; with enough results it opens at the threshold, or closes after good probes.',
    '我会写两个方法，共用一把锁，业务调用放在锁外。`allow` 在 CLOSED 时全部放行，冷却期间拒绝，冷却结束后发放少量探测名额。`record` 在 OPEN 时丢弃结果，其余情况写入环形窗口；结果够数之后，失败率达到阈值就熔断，探测通过就恢复。',
  ),
  hook: bilingual('Ask before, tell after.', '调用前先问，调用后上报。'),
};
