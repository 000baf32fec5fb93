import { IO_EXCEPTION, type Fault } from '../../../breaker/exceptions';
import { bilingual } from '../../../i18n/text';
import { send, type ScenarioDraft } from '../../../scenario/draft';
import { BUSINESS_EXCEPTION, FAULTS } from '../../../scenario/faults';
import { smallBreaker } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import type { Question } from '../question';
import { afterCall, byHand } from '../runs';

/** Five calls, a second apart, that all end in `fault`. */
function fiveTimes(fault: Fault, breaker = smallBreaker()): ScenarioDraft {
  const calls = [1000, 2000, 3000, 4000, 5000].map((at) => send(at, 'failure', { fault }));
  return byHand('', breaker, calls);
}

const REST_TEMPLATE_OUTAGE = {
  exception: 'org.springframework.web.client.ResourceAccessException',
  cause: FAULTS.network.exception,
};
const REAL_FAULTS = [IO_EXCEPTION, REST_TEMPLATE_OUTAGE.exception, FAULTS.serverError.exception];
const IGNORING = smallBreaker({ ignoreExceptions: [BUSINESS_EXCEPTION] });
const AFTER_FIVE = { from: 0, at: afterCall(5), parts: ['flow', 'sorting', 'window'] } as const;

export const ERRORS: readonly Question[] = [
  {
    id: 'every-exception',
    rank: 'must',
    keywords: 'which errors count, 4xx, 404, 429, business exception, 哪些异常 业务异常',
    lesson: 'what-counts',
    text: bilingual(
      {
        ask: 'Should every exception count as a failure?',
        short:
          'No. Count what shows that the service is sick: network errors, timeouts and 5xx. Bad arguments, denied permission and out of stock are a healthy service saying no.',
        deeper:
          'By default every exception counts, so one sold-out product can cut everyone off from a healthy service. List business exceptions in `ignoreExceptions`, or list the real faults in `recordExceptions`, by the class that your client throws: RestTemplate wraps an `IOException` in a `ResourceAccessException`, or in a plain `RestClientException` if it comes partway through the body. The test: if a healthy server would have served this request, count it.',
      },
      {
        ask: '所有异常都应该计入失败吗？',
        short:
          '不应该。只统计能说明下游出了故障的：网络异常、超时、5xx。参数错误、没有权限、库存不足，都是正常的业务结果，不说明下游有问题。',
        deeper:
          '默认所有异常都算失败，于是一件商品卖光，就可能把整个健康的服务熔断掉。可以把业务异常写进 `ignoreExceptions`，或者把真正的故障写进 `recordExceptions`，但要写客户端实际抛出的类型：RestTemplate 会把 `IOException` 包装成 `ResourceAccessException`，响应体读到一半才出错的，则包装成 `RestClientException`。判断标准很简单：换一台健康的机器就能成功的，才计入。',
      },
    ),
    sources: [
      RESILIENCE4J.config,
      RESILIENCE4J.stateMachine,
      RELATED.restTemplate,
      RELATED.restBody,
    ],
    proofs: [
      {
        ...AFTER_FIVE,
        label: bilingual('Count everything', '全部计入'),
        run: fiveTimes(FAULTS.business),
        facts: { state: 'OPEN', failedCalls: 5 },
        look: bilingual(
          '5 customers asked for a sold-out item. The service is healthy and the breaker is OPEN.',
          '5 个用户想买的商品已经售罄。服务是健康的，熔断器却进入了 OPEN。',
        ),
      },
      {
        ...AFTER_FIVE,
        label: bilingual('Ignore out of stock', '忽略库存不足'),
        run: fiveTimes(FAULTS.business, IGNORING),
        facts: { path: ['CLOSED'], failed: 5, calls: 0 },
        look: bilingual(
          'The same 5 exceptions reach the caller but are {ignored:ignored}. The window is empty and it stays CLOSED.',
          '同样的 5 个异常照常抛给调用方，但被熔断器{ignored:忽略}。窗口是空的，保持 CLOSED。',
        ),
      },
      {
        ...AFTER_FIVE,
        label: bilingual('Record only IOException', '只记录 IOException'),
        run: fiveTimes(REST_TEMPLATE_OUTAGE, smallBreaker({ recordExceptions: [IO_EXCEPTION] })),
        facts: { path: ['CLOSED'], failed: 5, calls: 5, failedCalls: 0 },
        look: bilingual(
          'The service is down, but RestTemplate throws `ResourceAccessException`. All 5 count as {success:successes}, and it stays CLOSED.',
          '下游已经宕机，但 RestTemplate 抛的是 `ResourceAccessException`。5 次全被记为{success:成功}，保持 CLOSED。',
        ),
      },
    ],
  },
  {
    id: 'ignored-is-not-success',
    rank: 'bonus',
    kind: 'mistake',
    lesson: 'what-counts',
    text: bilingual(
      {
        ask: 'An ignored exception counts as a success.',
        short:
          'It counts as nothing: it never enters the window. What does count as a success is an exception that your `recordExceptions` list leaves out.',
        deeper:
          'The two lists give different rates: false successes water the failures down, and ignored calls do not. In HALF_OPEN an ignored probe gives its permit back, so if every probe is ignored there is never a verdict and it never closes.',
      },
      {
        ask: '被忽略的异常按成功计算。',
        short:
          '被忽略的异常什么都不算，根本不进窗口。真正按成功算的，是配了 `recordExceptions` 却不在其中的异常。',
        deeper:
          '两种配法算出的失败率不同：按成功算会稀释失败率，忽略则不会。HALF_OPEN 时，被忽略的探测会归还名额；如果每个探测都被忽略，就永远等不到结论，也就永远回不到 CLOSED。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine],
    proofs: [
      {
        ...AFTER_FIVE,
        label: bilingual('ignoreExceptions', 'ignoreExceptions'),
        run: fiveTimes(FAULTS.business, IGNORING),
        facts: { failed: 5, calls: 0, verdict: 'ignored' },
        look: bilingual(
          '5 {ignored:ignored} exceptions, and the ring is still empty.',
          '5 个异常都被{ignored:忽略}，环里还是空的。',
        ),
      },
      {
        ...AFTER_FIVE,
        label: bilingual('recordExceptions', 'recordExceptions'),
        run: fiveTimes(FAULTS.business, smallBreaker({ recordExceptions: REAL_FAULTS })),
        facts: { failed: 5, calls: 5, failedCalls: 0 },
        look: bilingual(
          'Only network and server errors are recorded, so the same 5 exceptions sit in the ring as {success:successes}.',
          '只记录网络异常和服务端错误，于是同样的 5 个异常都作为{success:成功}进了环。',
        ),
      },
    ],
  },
  {
    id: 'status-500',
    rank: 'common',
    keywords: 'status code, 状态码',
    kind: 'mistake',
    lesson: 'what-counts',
    text: bilingual(
      {
        ask: 'An HTTP 500 is a failure, so the breaker will count it.',
        short:
          'Only if something throws. The breaker knows nothing of HTTP: a method that returns has succeeded, whatever is in the response.',
        deeper:
          'By default RestTemplate throws on 5xx, and so does Feign unless the method returns a raw `Response`. OkHttp and the JDK’s HttpClient just return it. The same trap catches a 200 with an error code in its body, and a `try/catch` inside the guarded method. Throw on those, or give Resilience4j a `recordResult` predicate.',
      },
      {
        ask: '下游返回 HTTP 500，熔断器自然会记为失败。',
        short: '抛了异常才会。熔断器不懂 HTTP：方法正常返回就是成功，不管响应里装的是什么。',
        deeper:
          'RestTemplate 和 Feign 遇到 5xx 默认会抛异常（返回类型是 `Response` 的 Feign 方法除外），OkHttp 和 JDK 的 HttpClient 则原样返回。状态码 200、响应体里带错误码，或者在被保护的方法里 `try/catch` 吞掉异常，都是同一个坑。要么主动抛异常，要么给 Resilience4j 配 `recordResult`，按返回值判定失败。',
      },
    ),
    sources: [
      RESILIENCE4J.decorators,
      RESILIENCE4J.stateMachine,
      RELATED.restErrors,
      RELATED.feignErrors,
      RELATED.okHttpCall,
    ],
    proofs: [
      {
        ...AFTER_FIVE,
        label: bilingual('Returned', '原样返回'),
        run: fiveTimes(FAULTS.serverErrorReturned),
        facts: { path: ['CLOSED'], failed: 5, calls: 5, failedCalls: 0 },
        look: bilingual(
          '5 users got a server error. The ring shows 5 {success:successes} and it stays CLOSED.',
          '5 个用户都拿到了服务端错误，环里却是 5 次{success:成功}，保持 CLOSED。',
        ),
      },
      {
        ...AFTER_FIVE,
        label: bilingual('Thrown', '抛出异常'),
        run: fiveTimes(FAULTS.serverError),
        facts: { state: 'OPEN', failedCalls: 5 },
        look: bilingual(
          'Turned into exceptions, the same 5 responses are {failure:failures} and it is OPEN.',
          '转成异常之后，同样的 5 个响应都记为{failure:失败}，进入 OPEN。',
        ),
      },
    ],
  },
  {
    id: 'wrapped-exception',
    rank: 'bonus',
    lesson: 'what-counts',
    text: bilingual(
      {
        ask: 'It opened on an exception that is on the ignore list. How?',
        short:
          'The exception arrived wrapped. A list matches the classes on it and their subclasses, and never looks at an exception’s cause.',
        deeper:
          'Resilience4j takes off one `CompletionException` or `ExecutionException`, and no other wrapper. A `RuntimeException` from a proxy or a catch block hides what is inside. Log the class that really arrives, then unwrap it or write an `ignoreExceptionPredicate`. A caller that cancels the future it was given is no failure, though one that is interrupted inside the breaker is. But cancel the `CompletableFuture` inside the breaker, and its `CancellationException` counts as one.',
      },
      {
        ask: '异常明明在忽略名单里，为什么还是熔断了？',
        short: '异常被包装了。名单只拿最外层的异常去匹配（子类也算），不会顺着 cause 往下找。',
        deeper:
          'Resilience4j 只会剥掉最外面一层 `CompletionException` 或 `ExecutionException`，别的包装一概不管。代理或 catch 块再包一层 `RuntimeException`，里面的就看不到了。先打日志确认实际抛出的类型，再解包，或者用 `ignoreExceptionPredicate` 自己判断。另外，调用方取消自己拿到的 Future 不算失败，在熔断器里等待时被中断则算；如果取消的是熔断器里层的 `CompletableFuture`，它抛的 `CancellationException` 默认算失败。',
      },
    ),
    sources: [RESILIENCE4J.stateMachine, RESILIENCE4J.exceptionLists, RESILIENCE4J.decorators],
    proofs: [
      {
        ...AFTER_FIVE,
        label: bilingual('RuntimeException', 'RuntimeException'),
        run: fiveTimes(FAULTS.wrapped, IGNORING),
        facts: { state: 'OPEN', failedCalls: 5 },
        look: bilingual(
          'Out of stock is on the ignore list, but it came inside a `RuntimeException`. 5 {failure:failures}, and it is OPEN.',
          '库存不足在忽略名单里，但外面包了一层 `RuntimeException`。记了 5 次{failure:失败}，进入 OPEN。',
        ),
      },
      {
        ...AFTER_FIVE,
        label: bilingual('CompletionException', 'CompletionException'),
        run: fiveTimes(FAULTS.wrappedByFuture, IGNORING),
        facts: { path: ['CLOSED'], failed: 5, calls: 0 },
        look: bilingual(
          'This wrapper is taken off, so all 5 are {ignored:ignored} and it stays CLOSED.',
          '这种包装会被剥掉，5 个异常都被{ignored:忽略}，保持 CLOSED。',
        ),
      },
    ],
  },
];
