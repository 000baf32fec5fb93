import { IO_EXCEPTION, RUNTIME_EXCEPTION, type Fault } from '../../../breaker/exceptions';
import { formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, send, setService } from '../../../scenario/draft';
import { withGuards } from '../../../scenario/edits';
import { FAULTS } from '../../../scenario/faults';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { Scenario } from '../../../scenario/scenario';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { ChoiceControl } from '../controls';
import type { Figure, LessonDraft } from '../lesson';
import type { Observed } from '../observed';
import { byHand, firstOpenedAt, hasOpened, openedLanes, sideBySide, type Changes } from '../scenes';

const { business, clientError, serverError, timeout, cancelled } = FAULTS;
const BREAKS_AT = 12_000;
const ignoringBusiness = { ignoreExceptions: [business.exception] };

/** The service refuses many orders for good reasons, and later breaks for real. */
function sale(ignoreExceptions: string[]): Scenario {
  const faults = [business, clientError].map((fault) => ({ ...fault, weight: 1 }));
  return scenarioOf({
    durationMs: 17_000,
    dependencies: [
      { traffic: steady(3), service: { errorPercent: 75, faults, outage: serverError } },
    ],
    breakers: [smallBreaker({ ignoreExceptions })],
    actions: [setService(BREAKS_AT, 'down')],
  });
}

/** One call a second; null is a success. */
function endingIn(faults: (Fault | null)[], changes: Changes = {}): Scenario {
  const calls = faults.map((fault, index) => {
    const at = 500 + 1000 * index;
    return fault ? send(at, 'failure', { fault }) : send(at, 'success');
  });
  return byHand(calls, changes);
}

function repeated(fault: Fault, times: number): Fault[] {
  return new Array<Fault>(times).fill(fault);
}

const mixed = [
  null,
  business,
  business,
  timeout,
  business,
  null,
  timeout,
  business,
  business,
  timeout,
];

const ignoreList: ChoiceControl = {
  kind: 'choice',
  label: bilingual('Ignore', '忽略哪些异常'),
  options: [
    { label: bilingual('Nothing', '都不忽略'), edit: () => sale([]) },
    { label: bilingual('Out of stock', '库存不足'), edit: () => sale([business.exception]) },
    {
      label: bilingual('Out of stock and 4xx', '库存不足和 4xx'),
      edit: () => sale([business.exception, clientError.exception]),
    },
    {
      label: bilingual('Every RuntimeException', '所有 RuntimeException'),
      edit: () => sale([RUNTIME_EXCEPTION]),
    },
  ],
};

const callsCounted: Figure = {
  label: bilingual('Calls counted', '计入窗口的调用'),
  value: ({ breakers }) => breakers[0].readings[0].calls,
};

function countedAs(run: Observed): string {
  return run
    .results()
    .map(({ verdict }) => verdict?.sorting.counted)
    .join(' ');
}

function allCountAs(run: Observed, counted: string): boolean {
  return run.results().every(({ verdict }) => verdict?.sorting.counted === counted);
}

export const lesson: LessonDraft = {
  names: ['503'],
  steps: [
    {
      title: bilingual('A healthy service says no', '服务没坏，只是说“不行”'),
      text: bilingual(
        'The inventory service is working perfectly. In a sale, though, most calls end in `OutOfStockException`, or in a 4xx for a bad argument or a denied permission. The breaker has no exception lists.',
        '库存服务一切正常。只是赶上大促，大部分调用要么抛出 `OutOfStockException`，要么因为参数错误、没有权限而返回 4xx。熔断器没有配置任何异常名单。',
      ),
      scenario: sale([]),
      to: 6000,
      parts: ['flow', 'window'],
      highlight: 'flow',
      afterGuess: ['flow'],
      predict: {
        question: bilingual('What does the breaker do?', '熔断器会怎样？'),
        options: [
          {
            label: bilingual('It stays CLOSED: the service is fine', '保持 CLOSED，服务又没坏'),
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'You know that it is fine. The breaker sees only that something was thrown.',
              '你知道服务没坏，可熔断器只看到有异常抛了出来。',
            ),
          },
          {
            label: bilingual('It opens', '触发熔断'),
            when: hasOpened,
            reply: bilingual(
              'By default every exception is a {failure:failure}. Now nobody can buy the things that are in stock, either.',
              '默认情况下，任何异常都算{failure:失败}。这下连有货的商品也买不了了。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.config],
    },
    {
      title: bilingual('Tell it what matters', '告诉它什么才是故障'),
      text: bilingual(
        'Network errors, timeouts and 5xx say that the service is sick. Business errors and most 4xx say only that this request was no good. At {breaks} the service really does break, with 5xx.',
        '网络异常、超时和 5xx，说明下游出了故障。业务异常和大多数 4xx，只说明这一个请求有问题。到 {breaks} 时，下游会真的出故障，开始报 5xx。',
      ),
      scenario: sale([]),
      to: 17_000,
      speed: 4,
      parts: ['window', 'sorting', 'timeline'],
      highlight: 'sorting',
      facts: () => ({ breaks: formatDuration(BREAKS_AT) }),
      task: {
        goal: bilingual(
          'Choose what to ignore, so that only the real fault opens it.',
          '选择要忽略的异常，让它只在真正故障时熔断。',
        ),
        controls: [ignoreList],
        isDone: (run) => firstOpenedAt(run) > BREAKS_AT,
        misses: [
          {
            when: hasOpened,
            facts: (run) => ({ opened: formatDuration(firstOpenedAt(run)) }),
            reply: bilingual(
              'It opened at {opened}, while the service was fine: it still counts an error that is no fault of the service.',
              '它在 {opened} 就熔断了，那时下游还好好的：还有不该算故障的异常被计入了。',
            ),
          },
          {
            when: (run) => !hasOpened(run),
            reply: bilingual(
              'It never opens: the 5xx is a `RuntimeException` too, so the real fault is ignored.',
              '它始终不熔断：5xx 也是 `RuntimeException`，真正的故障也被忽略了。',
            ),
          },
        ],
        solution: [{ set: ignoreList, to: 2 }],
        done: bilingual(
          'That is `ignoreExceptions`. The list matches subclasses, so `RuntimeException` on it would hide the 5xx too.',
          '这就是 `ignoreExceptions`。名单会匹配子类，所以要是写上 `RuntimeException`，连 5xx 也一起被忽略了。',
        ),
      },
      sources: [RESILIENCE4J.exceptionLists],
    },
    {
      title: bilingual('The service answers 503', '下游返回 503'),
      text: bilingual(
        'Some HTTP clients throw on an error status, and others just return the response. This one returns it, and the service is answering 503 to everything.',
        '遇到错误状态码，有的 HTTP 客户端会抛异常，有的只是把响应原样返回。这里用的是后一种，而下游对每个请求都返回 503。',
      ),
      scenario: endingIn(repeated(FAULTS.serverErrorReturned, 6)),
      to: 7000,
      speed: 1.5,
      parts: ['sorting', 'window'],
      highlight: 'sorting',
      afterGuess: ['sorting'],
      predict: {
        question: bilingual('How is each 503 counted?', '这些 503 会被记成什么？'),
        options: [
          {
            label: bilingual('As a failure', '失败'),
            when: (run) => allCountAs(run, 'failure'),
            reply: bilingual('The breaker knows nothing of HTTP.', '熔断器根本不懂 HTTP。'),
          },
          {
            label: bilingual('It is ignored', '忽略'),
            when: (run) => allCountAs(run, 'ignored'),
            reply: bilingual(
              'Only a listed exception is ignored, and nothing was thrown.',
              '名单上的异常才会被忽略，这里连异常都没有。',
            ),
          },
          {
            label: bilingual('As a success', '成功'),
            when: (run) => allCountAs(run, 'success'),
            reply: bilingual(
              'The method returned, so it is a {success:success}. Turn the status into an exception inside the guarded call.',
              '方法正常返回，就算{success:成功}。要在被保护的调用里面，把状态码转成异常。',
            ),
          },
        ],
      },
      code: ['if (status.is5xxServerError())', '  throw new ServerFault(status);'].join('\n'),
      sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.config],
    },
    {
      title: bilingual('Two lists', '两份名单'),
      text: bilingual(
        'There are two ways to excuse out-of-stock: put it on `ignoreExceptions`, or put only the real faults on `recordExceptions`. Each lane gets the same calls: {good} successes, {timeouts} timeouts and {refusals} out of stock. The minimum is {minimum} and the threshold {threshold}.',
        '不想让“库存不足”算失败，有两种配法：把它写进 `ignoreExceptions`，或者在 `recordExceptions` 里只写真正的故障。两边收到同样的调用：{good} 次成功、{timeouts} 次超时、{refusals} 次库存不足。最小调用数是 {minimum}，阈值是 {threshold}。',
      ),
      scenario: sideBySide(
        endingIn(mixed, ignoringBusiness),
        endingIn(mixed, { recordExceptions: [IO_EXCEPTION] }),
      ),
      laneLabels: [
        bilingual('Ignore list', 'ignore 名单'),
        bilingual('Record list', 'record 名单'),
      ],
      to: 11_000,
      speed: 1.5,
      parts: ['window'],
      figures: [callsCounted],
      facts: (run) => ({
        good: mixed.filter((fault) => fault === null).length,
        timeouts: mixed.filter((fault) => fault === timeout).length,
        refusals: mixed.filter((fault) => fault === business).length,
        ignoring: formatPercent(run.lane(0).reading().value),
        recording: formatPercent(run.lane(1).reading().value),
      }),
      predict: {
        question: bilingual('Which breaker opens?', '哪一边会熔断？'),
        options: [
          {
            label: bilingual('Neither: the two mean the same', '都不会，两种配法是一回事'),
            when: (run) => openedLanes(run) === '',
            reply: bilingual(
              'They have the same failures, but not the same number of calls.',
              '两边的分子一样，分母却不一样。',
            ),
          },
          {
            label: bilingual('The one that ignores', '配 ignoreExceptions 的'),
            when: (run) => openedLanes(run) === '0',
            reply: bilingual(
              'An {ignored:ignored} call is not counted at all, which gives {ignoring}. An exception that is merely off the record list counts as a {success:success}, which gives {recording}.',
              '被{ignored:忽略}的调用完全不进窗口，失败率是 {ignoring}。而不在 `recordExceptions` 里的异常会被记成{success:成功}，失败率被稀释成 {recording}。',
            ),
          },
          {
            label: bilingual('The one that records', '配 recordExceptions 的'),
            when: (run) => openedLanes(run) === '1',
            reply: bilingual(
              'It is the other way round: that lane’s rate is the lower.',
              '正好相反，这一边的失败率更低。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('In disguise', '被包装的异常'),
      text: bilingual(
        '`OutOfStockException` is on the ignore list, and it is about to arrive three times. First it comes bare, then inside a future’s `CompletionException`, then inside somebody’s `new RuntimeException(e)`.',
        '`OutOfStockException` 已经在忽略名单里，它马上会出现三次：第一次直接抛出，第二次被 Future 包成 `CompletionException`，第三次被某位同事包成了 `new RuntimeException(e)`。',
      ),
      scenario: endingIn([business, FAULTS.wrappedByFuture, FAULTS.wrapped], ignoringBusiness),
      to: 4000,
      parts: ['sorting', 'window'],
      highlight: 'sorting',
      afterGuess: ['sorting'],
      predict: {
        question: bilingual('Which are ignored?', '哪几次会被忽略？'),
        options: [
          {
            label: bilingual('All three', '三次都会'),
            when: (run) => countedAs(run) === 'ignored ignored ignored',
            reply: bilingual(
              'The list is not matched against the chain of causes.',
              '匹配名单时，不会顺着 cause 链往下找。',
            ),
          },
          {
            label: bilingual('The first two', '前两次'),
            when: (run) => countedAs(run) === 'ignored ignored failure',
            reply: bilingual(
              'Resilience4j unwraps one `CompletionException` or `ExecutionException`, and nothing else. To the breaker, the third is a `RuntimeException`: a {failure:failure}.',
              'Resilience4j 只会拆掉一层 `CompletionException` 或 `ExecutionException`，别的包装一概不拆。第三次在它眼里就是 `RuntimeException`，记为{failure:失败}。',
            ),
          },
          {
            label: bilingual('Only the first', '只有第一次'),
            when: (run) => countedAs(run) === 'ignored failure failure',
            reply: bilingual(
              'Nearly: the library makes an exception for futures.',
              '差一点：Future 的那层包装是特例。',
            ),
          },
        ],
      },
      sources: [RESILIENCE4J.stateMachine],
    },
    {
      title: bilingual('Two more surprises', '还有两个意外'),
      text: bilingual(
        'A caller that cancels the future it was given is no failure. But if the future inside the guarded call is cancelled, its `CancellationException` is a {failure:failure}, and {minimum} of them open this breaker. From then on the fallback gets `CallNotPermittedException`, not the error that it was written for. Whatever the fallback throws in turn goes to the caller and is never counted.',
        '调用方取消自己拿到的 Future，不算失败。但如果被取消的是受保护调用内部的 Future，它抛出的 `CancellationException` 就算{failure:失败}，{minimum} 次就触发了熔断。此后降级方法收到的是 `CallNotPermittedException`，不再是原来的异常。降级方法自己再抛的异常会直接交给调用方，不计入统计。',
      ),
      scenario: withGuards(endingIn([...repeated(cancelled, 5), null, null]), 0, {
        fallback: { kind: 'error' },
      }),
      to: 8000,
      parts: ['flow', 'window', 'sorting'],
      highlight: 'sorting',
      claims: (run) => ({
        'cancellations open it': run.state() === 'OPEN' && allCountAs(run, 'failure'),
        'at the minimum': run.reading().calls === run.reading().minimum,
        'the fallback’s errors are not counted': run.totals().errors > run.reading().calls,
      }),
      sources: [RESILIENCE4J.decorators, RESILIENCE4J.breakerAspect],
    },
  ],
  sayIt: bilingual(
    'Only errors that say the dependency is unhealthy should count: network errors, timeouts and 5xx. Business errors and bad requests go on `ignoreExceptions`, or they open the breaker on a healthy service. I also check what the breaker really receives, because a returned status counts as a success and a wrapped exception misses the list.',
    '只有说明下游不健康的错误才该计入，比如网络异常、超时和 5xx。库存不足、参数错误这类业务异常要放进 `ignoreExceptions`，否则服务好好的也会被熔断。还要确认熔断器实际收到的是什么：状态码不转成异常会被当作成功，异常被包装过就匹配不上名单。',
  ),
  hook: bilingual('Count “I am broken”, not “the answer is no”.', '“我坏了”才算失败，“不行”不算。'),
};
