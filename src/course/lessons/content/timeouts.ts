import { formatDuration } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, sendPattern, setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario, TimeoutKind } from '../../../scenario/scenario';
import type { Frame } from '../../../sim/frame';
import { countAbandoned } from '../../../sim/guards/pool';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { guardControl, type ChoiceControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { hasOpened, oneService, SERVED, sideBySide, successShare, totalFigure } from '../scenes';

const THREADS = 12;
const HANGS_AT = 6000;
const TIMEOUT_MS = 1500;
const END = 20_000;

function hanging(guards: { timeoutMs?: number; breaker?: boolean }): Scenario {
  const { timeoutMs, breaker } = guards;
  const service = { latencyMs: 400, tailRatio: 3 };
  const timeout = { kind: 'readTimeout', durationMs: timeoutMs } as const;
  return oneService(
    { traffic: steady(3), service, guards: timeoutMs ? { timeout } : {} },
    { durationMs: END, caller: { threads: THREADS }, actions: [setService(HANGS_AT, 'hanging')] },
    breaker,
  );
}

const STUCK = 3;
const stuckThenFailing = scenarioOf({
  durationMs: 9000,
  caller: { threads: THREADS },
  breakers: [smallBreaker()],
  actions: [
    setService(0, 'hanging'),
    setService(2250, 'down'),
    ...sendPattern(500, 600, `${'H'.repeat(STUCK)}FFFFF`),
  ],
});

const timeoutControl = {
  ...guardControl('timeout', 'durationMs', bilingual('Read timeout', '读超时')),
  key: 'readTimeout',
};

const POOL = 5;
const POOL_HANGS_AT = 2000;
const POOL_HEALED_AT = 7000;

function pooled(kind: TimeoutKind, size = POOL, durationMs = TIMEOUT_MS): Scenario {
  const bulkhead = { kind: 'threadPool', size, queue: 0 } as const;
  const guards = { timeout: { kind, durationMs }, bulkhead };
  const actions = [setService(POOL_HANGS_AT, 'hanging'), setService(POOL_HEALED_AT, 'healthy')];
  return oneService(
    { traffic: steady(3), service: { latencyMs: 400 }, guards },
    { durationMs: 13_000, actions },
  );
}

const remedy: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Remedy', '对策'),
  options: [
    { label: bilingual('None', '不处理'), edit: () => pooled('timeLimiter') },
    {
      label: bilingual('Shorter limit', '缩短时限'),
      edit: () => pooled('timeLimiter', POOL, TIMEOUT_MS / 3),
    },
    { label: bilingual('Read timeout', '改用读超时'), edit: () => pooled('readTimeout') },
    {
      label: bilingual('Double the pool', '线程池翻倍'),
      edit: () => pooled('timeLimiter', 2 * POOL),
    },
  ],
};

function threadsAbandoned({ dependencies: [{ bulkhead }] }: Frame): number {
  return bulkhead ? countAbandoned(bulkhead.owners) : 0;
}

const busyThreads = (frame: Frame): number => frame.threads?.busy ?? 0;
const threadsHeld: Figure = { label: bilingual('Threads held', '占用的线程'), value: busyThreads };
const timedOut = totalFigure(bilingual('Timed out', '超时'), 'timedOut');

function cutsOffHealthyCalls(run: Observed): boolean {
  return run
    .results()
    .some(({ call, ending }) => ending === 'timeout' && call.arrivedAt < HANGS_AT);
}

function lastWaitMs(run: Observed): number {
  return run.results().at(-1)?.durationMs ?? NaN;
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('A service that never answers', '下游卡死了'),
      text: bilingual(
        'This service is about to hang: it accepts every call and answers none. The caller has {threads} threads and a breaker that watches for both {failure:failures} and {slow:slow calls}. Nobody has set a timeout.',
        '下游马上要卡死：请求照收，就是不返回。调用方有 {threads} 个线程，熔断器同时统计{failure:失败}和{slow:慢调用}，但是没人配超时。',
      ),
      scenario: hanging({ breaker: true }),
      from: HANGS_AT - 100,
      to: 13_000,
      parts: ['flow', 'window'],
      highlight: 'flow',
      facts: () => ({ threads: THREADS }),
      claims: (run) => ({
        'every thread is stuck': busyThreads(run.frame) === THREADS,
        'the window holds only successes':
          run.reading().count + run.reading('slowRate').count === 0,
      }),
      predict: {
        question: bilingual('What does the breaker do?', '熔断器会怎样？'),
        options: [
          {
            label: bilingual('It opens on the failure rate', '失败率超标，触发熔断'),
            when: (run) => run.movesTo('OPEN')[0]?.reading?.measure === 'failureRate',
            reply: bilingual(
              'A call that is still waiting has not failed: nothing has been thrown.',
              '还在等的调用不算失败，它什么异常都没抛。',
            ),
          },
          {
            label: bilingual('It opens on the slow-call rate', '慢调用比例超标，触发熔断'),
            when: (run) => run.movesTo('OPEN')[0]?.reading?.measure === 'slowRate',
            reply: bilingual(
              'A call is measured when it returns, and these never do.',
              '耗时要等调用返回才能算出来，可它们永远不返回。',
            ),
          },
          {
            label: bilingual('It stays CLOSED', '一直是 CLOSED'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'It counts only calls that end. All {threads} threads are stuck, and the window still shows the old {success:successes}. Probes that hang give no verdict either, and leave a breaker stuck in HALF_OPEN.',
              '熔断器只统计已经结束的调用。{threads} 个线程全卡住了，窗口里却还是之前那些{success:成功}记录。探测请求卡住时同样没有结果，熔断器就一直停在 HALF_OPEN。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.decorators, RESILIENCE4J.metrics],
    },
    {
      title: bilingual('And if it does open?', '要是熔断了呢'),
      text: bilingual(
        'Here {stuck} calls are stuck, each holding a thread. The next calls will {failure:fail} outright and open the breaker.',
        '现在有 {stuck} 个调用卡住了，各占着一个线程。接下来的几次调用会直接{failure:失败}，触发熔断。',
      ),
      scenario: stuckThenFailing,
      from: 2200,
      to: 8000,
      parts: ['flow', 'machine'],
      highlight: 'flow',
      figures: [threadsHeld],
      facts: (run) => ({ stuck: run.frame.dependencies[0].hung }),
      claims: (run) => ({ 'it opens': run.state() === 'OPEN' }),
      predict: {
        question: bilingual('What happens to the stuck calls?', '卡住的那几个调用会怎样？'),
        options: [
          {
            label: bilingual('They are cut off', '被立刻中断'),
            when: (run) => busyThreads(run.frame) === 0,
            reply: bilingual(
              'The name suggests it, but a breaker has no hold on a call that it has let through.',
              '名字听着像，但调用一旦放行，熔断器就管不着了。',
            ),
          },
          {
            label: bilingual('They stay stuck', '继续卡着'),
            when: (run) => busyThreads(run.frame) === STUCK,
            reply: bilingual(
              'OPEN {rejected:rejects} new calls and does nothing else. Those {stuck} threads are lost until something ends the wait.',
              'OPEN 只会{rejected:拒绝}新的调用。没人叫停的话，这 {stuck} 个线程就一直回不来。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('Put a limit on the wait', '给等待设个上限'),
      text: bilingual(
        'A read timeout on the HTTP client frees the thread and throws `SocketTimeoutException`, which the breaker counts as a {failure:failure}. This one starts out far too long. Healthy calls here take up to {slowest}, and the service hangs at {hangs}.',
        'HTTP 客户端的读超时一举两得：释放线程，再抛出 `SocketTimeoutException`，让熔断器记一次{failure:失败}。可一开始设的超时太长了。这里正常的调用最慢要 {slowest}，下游在 {hangs} 时卡死。',
      ),
      scenario: hanging({ breaker: true, timeoutMs: 10_000 }),
      from: 3000,
      to: 13_000,
      speed: 2,
      parts: ['flow', 'window'],
      highlight: 'flow',
      figures: [threadsHeld, timedOut],
      facts: (run) => ({
        // Rounded up, so that a timeout of the figure shown cuts nothing off.
        slowest: formatDuration(
          10 * Math.ceil(Math.max(...run.results().map(({ durationMs }) => durationMs)) / 10),
        ),
        hangs: formatDuration(HANGS_AT),
      }),
      task: {
        goal: bilingual(
          'Turn nobody away for lack of a thread, and cut off no healthy call.',
          '既不让请求因为没有线程被拒绝，也不误杀正常的调用。',
        ),
        controls: [timeoutControl],
        isDone: (run) =>
          hasOpened(run) && run.totals().rejectedByThreads === 0 && !cutsOffHealthyCalls(run),
        misses: [
          {
            when: cutsOffHealthyCalls,
            reply: bilingual(
              'Too short: it cuts off calls that were healthy.',
              '太短了：正常的调用也被掐断了。',
            ),
          },
          {
            when: (run) => run.totals().rejectedByThreads > 0,
            reply: bilingual(
              'Too long: stuck calls take every thread before they time out.',
              '太长了：还没等到超时，卡住的调用就占满了线程。',
            ),
          },
        ],
        solution: [{ set: timeoutControl, to: TIMEOUT_MS }],
        done: bilingual(
          'Now stuck calls end, get counted and open the breaker. Set it a little above the healthy P99. Give the client a connect timeout too.',
          '卡住的调用终于能结束、被统计，进而触发熔断。超时一般比正常的 P99 略高。连接超时也别忘了配。',
        ),
      },
      code: ['connection.setConnectTimeout(connectMs);', 'connection.setReadTimeout(readMs);'].join(
        '\n',
      ),
    },
    {
      title: bilingual('Is a timeout enough?', '只有超时够不够'),
      text: bilingual(
        'Take the breaker away and keep a timeout of {timeout}. The service is about to hang again, and {soFar} calls in a row will time out.',
        '把熔断器拿掉，只留 {timeout} 的超时。下游马上又要卡死，接下来会有连续 {soFar} 次调用超时。',
      ),
      scenario: hanging({ timeoutMs: TIMEOUT_MS }),
      from: HANGS_AT - 100,
      to: 13_000,
      speed: 1.5,
      highlight: 'flow',
      figures: [threadsHeld, timedOut],
      facts: (run) => ({
        timeout: formatDuration(TIMEOUT_MS),
        soFar: run
          .results()
          .slice(0, -1)
          .filter(({ ending }) => ending === 'timeout').length,
      }),
      predict: {
        question: bilingual(
          'After that, how long does the next user wait?',
          '在这之后，下一个用户要等多久？',
        ),
        options: [
          {
            label: bilingual('Hardly at all: it fails fast by then', '几乎不用等，已经快速失败了'),
            when: (run) => lastWaitMs(run) < TIMEOUT_MS,
            reply: bilingual(
              'Failing fast takes a memory of earlier calls, and a timeout has none.',
              '快速失败得记得住之前的结果，而超时没有记忆。',
            ),
          },
          {
            label: bilingual('The full {timeout}', '等满 {timeout}'),
            when: (run) => lastWaitMs(run) === TIMEOUT_MS,
            reply: bilingual(
              'A timeout ends one call and says nothing about the next. Every user waits it out, and every call still lands on the sick service.',
              '超时只管这一次调用，管不了下一次。每个用户都得等满，每个请求也照样打到已经出问题的下游。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Each needs the other', '两个都得有'),
      text: bilingual(
        'The same hang, three ways. The breaker alone loses all its threads. The timeout alone makes {alone} users wait it out. Together only {together} do, and the rest are {rejected:rejected} at once.',
        '同一次卡死，三种配置。只有熔断器，线程全部耗尽。只有超时，{alone} 个用户白等一场。两个一起用，只有 {together} 个等到超时，其余的立刻被{rejected:拒绝}。',
      ),
      scenario: sideBySide(
        hanging({ breaker: true }),
        hanging({ timeoutMs: TIMEOUT_MS }),
        hanging({ breaker: true, timeoutMs: TIMEOUT_MS }),
      ),
      laneLabels: [
        bilingual('Breaker only', '只有熔断器'),
        bilingual('Timeout only', '只有超时'),
        bilingual('Both', '两个都有'),
      ],
      from: HANGS_AT - 1000,
      to: END,
      speed: 2,
      parts: ['timeline'],
      figures: [threadsHeld, timedOut],
      facts: (run) => ({
        alone: run.lane(1).totals().timedOut,
        together: run.lane(2).totals().timedOut,
      }),
      claims: (run) => ({
        'the breaker alone loses its threads': busyThreads(run.lane(0).frame) === THREADS,
        'together fewer wait': run.lane(2).totals().timedOut < run.lane(1).totals().timedOut / 2,
      }),
    },
    {
      title: bilingual('A timeout that frees nothing', '超时了，线程却没回来'),
      text: bilingual(
        'Here calls run in a pool of {pool} threads, with only Resilience4j’s `TimeLimiter` around it. The service hangs for {outage} and then recovers. Users get their `TimeoutException` on time, yet the pool stays full and {rejected:rejects} every call.',
        '这次调用跑在一个有 {pool} 个线程的线程池里，外面只包了 Resilience4j 的 `TimeLimiter`。下游卡死 {outage} 后恢复了。用户都按时收到了 `TimeoutException`，可线程池一直是满的，新请求全被{rejected:拒绝}。',
      ),
      scenario: pooled('timeLimiter'),
      from: POOL_HANGS_AT - 500,
      to: 12_000,
      speed: 2,
      highlight: 'flow',
      figures: [
        {
          label: bilingual('Threads held after a timeout', '超时后仍被占用的线程'),
          value: threadsAbandoned,
        },
        SERVED,
      ],
      facts: () => ({ pool: POOL, outage: formatDuration(POOL_HEALED_AT - POOL_HANGS_AT) }),
      claims: (run) => ({
        'every thread is held by a call that timed out': threadsAbandoned(run.frame) === POOL,
        'nobody is served after the recovery': successShare(run, POOL_HEALED_AT) === 0,
      }),
      task: {
        goal: bilingual(
          'Serve users again once the service is back.',
          '下游恢复后，让请求也恢复正常。',
        ),
        controls: [remedy],
        isDone: (run) => successShare(run, POOL_HEALED_AT + 2 * TIMEOUT_MS) === 1,
        solution: [{ set: remedy, to: 2 }],
        misses: [
          {
            when: (run) => threadsAbandoned(run.frame) > POOL,
            reply: bilingual(
              'A bigger pool only takes longer to fill with stuck calls.',
              '池子再大，也只是晚一点被卡住的调用占满。',
            ),
          },
          {
            when: (run) => threadsAbandoned(run.frame) > 0,
            reply: bilingual(
              'However soon the user is told, the thread is still waiting.',
              '不管多早告诉用户超时，线程都还在等。',
            ),
          },
        ],
        done: bilingual(
          '`TimeLimiter` fails the future, but the thread goes on waiting at the socket, even if it is interrupted. A read timeout ends the call itself, so the thread comes back. Always set one, with or without a `TimeLimiter`.',
          '`TimeLimiter` 让 Future 以异常结束，但线程就算收到中断，也还阻塞在 socket 上。读超时结束的是调用本身，线程才回得来。不管用不用 `TimeLimiter`，读超时都得配。',
        ),
      },
      sources: [RESILIENCE4J.timeLimiter, RESILIENCE4J.poolBulkhead],
    },
  ],
  sayIt: bilingual(
    'A breaker cannot end a call that is stuck, and it does not even count the call until it returns. So every call needs a read timeout, which frees the thread and turns the hang into a failure that the breaker can see. The timeout bounds this call, and the breaker spares the next ones.',
    '熔断器中断不了已经卡住的调用，而且调用不返回，它根本统计不到。所以每次调用都要配读超时：既释放线程，又把卡死变成一次熔断器看得见的失败。超时管的是这一次调用，熔断管的是后面的调用。',
  ),
  hook: bilingual(
    'A timeout ends this call. A breaker stops the next.',
    '超时管这一次，熔断管下一次。',
  ),
};
