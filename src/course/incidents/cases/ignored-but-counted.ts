import { bilingual } from '../../../i18n/text';
import { FAULTS } from '../../../scenario/faults';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import { COMMON_CONFIG, remedyOf, type Incident } from '../incident';
import { dayOf, opensWithin, outagesOf, RECOVERS, REST_FAULTS, STAYS_CLOSED } from '../outage';

const config = { ...COMMON_CONFIG, ignoreExceptions: [FAULTS.business.exception] };
const lists = { recordExceptions: REST_FAULTS };
const stock = {
  traffic: steady(3),
  service: { latencyMs: 500, faults: [FAULTS.wrapped] },
};
const soldOut = { ...stock, service: { ...stock.service, errorPercent: 100 } };

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    stock:
      sliding-window-size: 10
      minimum-number-of-calls: 10
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
      ignore-exceptions:
        - com.example.OutOfStockException
`;

export const incident: Incident = {
  id: 'ignored-but-counted',
  lesson: 'what-counts',
  sources: [
    RESILIENCE4J.stateMachine,
    RESILIENCE4J.exceptionLists,
    RESILIENCE4J.config,
    RELATED.restTemplate,
    RELATED.restErrors,
  ],
  file: { name: 'application.yml', text: FILE },
  start: remedyOf('resilience4j', 'stock', config),
  fix: remedyOf('resilience4j', 'stock', { ...config, ...lists }),
  outages: outagesOf(stock, 'serverErrors', 'refused'),
  healthy: dayOf(
    soldOut,
    bilingual(
      'A sale: the service is well, and everything is out of stock.',
      '秒杀：下游完全健康，只是商品全部售罄。',
    ),
  ),
  reported: 'healthy',
  goals: [STAYS_CLOSED, opensWithin(4000), RECOVERS],
  text: bilingual(
    {
      title: 'It opens on an exception that it should ignore',
      symptom:
        'A sale sold out, and the stock service rightly said so. `OutOfStockException` is on the ignore list, yet the breaker opened on a healthy service.',
      hints: [
        'Look at exactly which class reaches the breaker during the sale.',
        'The lists see only the outer exception. Ignoring `RuntimeException` would hide the 500s too, since they descend from it.',
        'Turn it round: name the real faults in `recordExceptions`, and nothing else will count against the service. Watch each outage: there are two kinds.',
      ],
      cause:
        'The client wrapped it: the breaker saw a `RuntimeException` whose cause was `OutOfStockException`. Resilience4j unwraps one `CompletionException` or `ExecutionException`, and nothing else. Listing the real faults mends the config, but a fault left off the list counts as a success. With RestTemplate, list `HttpServerErrorException` and `ResourceAccessException`, in which it wraps a failure to connect or to get an answer. In the code, stop wrapping, or use an `ignoreExceptionPredicate` that looks at the cause.',
      takeaway:
        'An exception list matches the classes on it and their subclasses, and does not search the causes.',
    },
    {
      title: '异常在忽略名单里，还是熔断了',
      symptom:
        '秒杀商品售罄，库存服务如实返回了库存不足。`OutOfStockException` 明明在忽略名单里，健康的下游却被熔断了。',
      hints: [
        '看清楚秒杀期间到达熔断器的究竟是哪个异常类。',
        '名单只看最外层的异常。如果忽略 `RuntimeException`，500 也会被一起忽略，因为它是其子类。',
        '反过来配：把真正的故障写进 `recordExceptions`，其他异常就都不算失败了。每个故障场景都看一遍：故障有两种。',
      ],
      cause:
        '异常被客户端包装了：熔断器看到的是 `RuntimeException`，`OutOfStockException` 只是它的 cause。Resilience4j 只会拆开一层 `CompletionException` 或 `ExecutionException`。改配置，就只列出真正的故障，但漏掉的故障会被算作成功：用 RestTemplate 时要写上 `HttpServerErrorException` 和 `ResourceAccessException`，连不上或等不到响应时，抛的是后者。改代码，就别再包装，或者用 `ignoreExceptionPredicate` 检查 cause。',
      takeaway: '异常名单只拿最外层的异常去匹配（子类也算），不会顺着 cause 往下找。',
    },
  ),
};
