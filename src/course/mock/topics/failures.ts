import { bilingual } from '../../../i18n/text';
import type { Item } from '../item';

export const FAILURES: readonly Item[] = [
  {
    id: 'which-errors',
    round: 'around',
    kind: 'pick',
    spot: bilingual('What counts as a failure', '什么才算失败'),
    ask: bilingual(
      'Calls go wrong in many ways. Which of these should count towards opening the breaker?',
      '调用出错有很多种。哪些应该计入熔断的失败率？',
    ),
    right: [
      bilingual('The connection is refused', '连接被拒绝'),
      bilingual('The read times out', '读超时'),
      bilingual('The service answers 503', '下游返回 503'),
    ],
    wrong: [
      bilingual('The item is out of stock', '库存不足'),
      bilingual('An argument is invalid', '参数校验不通过'),
    ],
    why: bilingual(
      'Count what shows that the service is sick. A business “no” comes from a healthy service, and counting it cuts everybody off.',
      '只统计能说明下游有故障的错误。业务上的拒绝来自健康的服务，把它算进去会误熔断。',
    ),
    run: { question: 'every-exception' },
    step: ['what-counts', 1],
  },
  {
    id: 'ignored-errors',
    follows: 'which-errors',
    stack: 'java',
    kind: 'choose',
    spot: bilingual('Ignored is not success', '忽略不等于成功'),
    ask: bilingual(
      'You put the out-of-stock exception in `ignoreExceptions`. What does Resilience4j do when it is thrown?',
      '你把库存不足的异常写进了 `ignoreExceptions`。抛出这个异常时，Resilience4j 会怎么处理？',
    ),
    right: [bilingual('Records nothing, and rethrows it', '不计入统计，照常抛出')],
    wrong: [
      bilingual('Records a success, and rethrows it', '记为成功，照常抛出'),
      bilingual('Records nothing, and swallows it', '不计入统计，并吞掉异常'),
    ],
    why: bilingual(
      'It never enters the window, and your caller still gets it. What counts as a success is an exception that `recordExceptions` leaves out.',
      '它根本不进窗口，调用方照样会收到异常。按成功算的，是配了 `recordExceptions` 却不在其中的异常。',
    ),
    run: { question: 'ignored-is-not-success' },
    step: ['what-counts', 4],
  },
  {
    id: 'wrapped-errors',
    follows: 'ignored-errors',
    stack: 'java',
    kind: 'choose',
    spot: bilingual('Wrapped exceptions', '被包装的异常'),
    ask: bilingual(
      'Only `ignoreExceptions` is set. An exception is on it, but a proxy wraps it in a `RuntimeException`. What does Resilience4j record?',
      '只配了 `ignoreExceptions`。某个异常在名单里，但被代理包成了 `RuntimeException`。Resilience4j 会怎么记？',
    ),
    right: [
      bilingual('A failure: it matches only the outer class', '记为失败，它只匹配最外层的类型'),
    ],
    wrong: [
      bilingual('Nothing: it searches the chain of causes', '不记录，它会顺着 cause 往下找'),
      bilingual('A success: the wrapper is not listed', '记为成功，名单里没有外层的类型'),
    ],
    why: bilingual(
      'It takes off one `CompletionException` or `ExecutionException`, and no other wrapper. By default everything else is a failure.',
      '它只会剥掉一层 `CompletionException` 或 `ExecutionException`，别的包装不管，默认都算失败。',
    ),
    run: { question: 'wrapped-exception' },
    step: ['what-counts', 5],
  },
  {
    id: 'go-status',
    follows: 'which-errors',
    stack: 'go',
    kind: 'predict',
    spot: bilingual('A 500 is not an error value', 'HTTP 500 不是 error'),
    ask: bilingual(
      'Your guarded function just returns what `http.Client.Do` returns. Five calls in a row get a 500. What has the breaker counted?',
      '被保护的函数直接返回 `http.Client.Do` 的结果。连续五次都是 HTTP 500，熔断器统计到了什么？',
    ),
    right: [{ ...bilingual('Five successes', '五次成功'), facts: { calls: 5, failedCalls: 0 } }],
    wrong: [
      { ...bilingual('Five failures', '五次失败'), facts: { calls: 5, failedCalls: 5 } },
      { ...bilingual('Nothing at all', '什么都没记'), facts: { calls: 0 } },
    ],
    why: bilingual(
      'A 500 comes back with a nil error, and the breaker sees only the error. Check the status inside the guarded function.',
      'HTTP 500 时 err 是 nil，而熔断器只看 err。要在被保护的函数里检查状态码，自己返回错误。',
    ),
    run: { question: 'status-500' },
    step: ['what-counts', 3],
  },
  {
    id: 'go-cancelled',
    follows: 'go-status',
    stack: 'go',
    kind: 'choose',
    spot: bilingual('Errors that are the caller’s own', '调用方自己造成的错误'),
    ask: bilingual(
      'Users close the page, so calls end in `context.Canceled`. Others end in `context.DeadlineExceeded`. Which should the breaker count as failures?',
      '用户关掉页面，调用返回 `context.Canceled`；还有一些返回 `context.DeadlineExceeded`。哪种应该记为失败？',
    ),
    right: [bilingual('Only the missed deadlines', '只算超过截止时间的')],
    wrong: [
      bilingual('Both, since each is an error', '都算，它们都是 error'),
      bilingual('Neither: both arise locally', '都不算，都是本地产生的'),
    ],
    why: bilingual(
      'A missed deadline says that the service is slow. A cancellation says nothing about it, just like the sold-out item in this run.',
      '超时说明下游慢；主动取消和下游是否健康无关，就像这段演示里的库存不足一样，算进去会误熔断。',
    ),
    run: { question: 'every-exception' },
    step: ['what-counts', 2],
  },
  {
    id: 'which-fallback',
    round: 'around',
    kind: 'pick',
    spot: bilingual('Choosing a fallback', '降级方案怎么选'),
    ask: bilingual(
      'The breaker is open, and users still need an answer. Which of these fallbacks would you ship?',
      '熔断之后，总得给用户一个结果。下面哪些降级方案可以上线？',
    ),
    right: [
      bilingual('Product page: a cached copy', '商品详情：返回缓存'),
      bilingual('Recommendations: an empty list', '推荐：返回空列表'),
      bilingual('Shipping SMS: queue it for later', '发货短信：入队稍后补发'),
    ],
    wrong: [
      bilingual('Payment: say “paid”, and check later', '支付：先返回成功，事后再查'),
      bilingual('Stock deduction: assume it worked', '扣库存：默认已扣成功'),
    ],
    why: bilingual(
      'A read may be old or missing, and a write may be late. But a write must never be invented: fail it clearly.',
      '读可以旧一点、少一点，写可以晚一点，但不能伪造成功，该失败就明确失败。',
    ),
    run: { question: 'fallback-success' },
    step: ['fallbacks', 6],
  },
  {
    id: 'fallback-calls-out',
    follows: 'which-fallback',
    kind: 'choose',
    spot: bilingual('A fallback that makes a call', '降级逻辑里的远程调用'),
    ask: bilingual(
      'A busy service is down, and its fallback queries the database directly. What worries you?',
      '一个高流量的下游挂了，降级逻辑改成直接查数据库。你担心什么？',
    ),
    right: [
      bilingual('The database gets all that traffic, unguarded', '全部流量压到数据库，没有保护'),
    ],
    wrong: [
      bilingual(
        'The fallback’s successes will close the breaker early',
        '降级成功会让熔断器提前关闭',
      ),
      bilingual('The open breaker will reject those queries too', '这些查询也会被熔断器拒绝'),
    ],
    why: bilingual(
      'The fallback runs outside the breaker, which neither guards nor counts it. Keep it local, or give it its own limits.',
      '降级逻辑在熔断器之外执行，既不受保护，也不计入统计。尽量用本地数据，否则要单独配超时、熔断和限流。',
    ),
    run: { question: 'fallback-cascade' },
    step: ['fallbacks', 5],
  },
];
