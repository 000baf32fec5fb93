import { bilingual } from '../../../i18n/text';
import { FAULTS } from '../../../scenario/faults';
import { steady } from '../../../scenario/presets/building-blocks';
import { RESILIENCE4J } from '../../sources/resilience4j';
import { RELATED } from '../../sources/related';
import { COMMON_CONFIG, remedyOf, type Incident } from '../incident';
import { dayOf, opensWithin, outagesOf, RECOVERS, REST_FAULTS, STAYS_CLOSED } from '../outage';

const config = { ...COMMON_CONFIG, ignoreExceptions: [FAULTS.clientError.exception] };
const lists = { ignoreExceptions: [], recordExceptions: REST_FAULTS };
const blocklist = {
  traffic: steady(8),
  service: { latencyMs: 600, errorPercent: 100, faults: [FAULTS.clientError] },
};

const FILE = `\
resilience4j.circuitbreaker:
  instances:
    blocklist:
      sliding-window-size: 10
      minimum-number-of-calls: 10
      wait-duration-in-open-state: 5s
      permitted-number-of-calls-in-half-open-state: 3
      ignore-exceptions:
        - org.springframework.web.client.HttpClientErrorException
`;

export const incident: Incident = {
  id: 'never-closes',
  lesson: 'what-counts',
  sources: [
    RESILIENCE4J.stateMachine,
    RESILIENCE4J.exceptionLists,
    RELATED.restTemplate,
    RELATED.restErrors,
  ],
  file: { name: 'application.yml', text: FILE },
  start: remedyOf('resilience4j', 'blocklist', config),
  fix: remedyOf('resilience4j', 'blocklist', { ...config, ...lists }),
  outages: outagesOf(blocklist, 'refused', 'serverErrors'),
  healthy: dayOf(
    blocklist,
    bilingual(
      'A normal day: nobody is blocked, so every answer is a 404.',
      '平常的一天：没有人在黑名单里，所以响应全是 404。',
    ),
  ),
  reported: 0,
  goals: [RECOVERS, opensWithin(4000), STAYS_CLOSED],
  text: bilingual(
    {
      title: 'It never closes, though the service answers',
      symptom:
        'The blocklist service answers 404 for everybody who is not blocked, which RestTemplate throws as `HttpClientErrorException`. Since a short outage it has answered every call, but the breaker stays HALF_OPEN and rejects some of them.',
      hints: [
        'Watch the probes after 22 s. How many of their results are counted?',
        'An ignored exception is neither a failure nor a success. The 404 has to count as a success.',
        'Once `recordExceptions` has an entry, every exception that is on neither list is a success. List what each outage throws: the outer class, not its cause.',
      ],
      cause:
        'Every probe ended in an ignored exception. That returns its permit and records nothing, so the verdict never came. Taking the 404 off `ignoreExceptions` and naming only real faults in `recordExceptions` makes it count as what it is: proof that the service is well. List `HttpServerErrorException` and `ResourceAccessException`. `IOException` would match nothing: RestTemplate wraps it, and Resilience4j unwraps only a `CompletionException` or an `ExecutionException`.',
      takeaway:
        'Ignored is not success: an ignored call leaves no trace in the window, and an exception left off `recordExceptions` counts as a success.',
    },
    {
      title: '下游有响应，熔断器却一直不恢复',
      symptom:
        '黑名单服务对不在名单里的人一律返回 404，RestTemplate 把它抛成 `HttpClientErrorException`。一次短暂宕机之后，下游每次都有响应，熔断器却停在 HALF_OPEN，一直在拒绝一部分调用。',
      hints: [
        '看 22 s 之后的探测请求：有几个结果被计入了？',
        '被忽略的异常既不算失败，也不算成功。这里需要让 404 算作成功。',
        '只要 `recordExceptions` 不为空，两份异常名单都不匹配的异常就算成功。把每个故障场景抛出的异常都写进去：写最外层的类，而不是它的 cause。',
      ],
      cause:
        '每个探测请求都以被忽略的异常结束：名额还回去了，却什么也没记录，所以永远得不出结论。把 404 从 `ignoreExceptions` 里拿掉，只把真正的故障写进 `recordExceptions`，404 就会算作成功，它本来就说明下游是健康的。名单里要写 `HttpServerErrorException` 和 `ResourceAccessException`。写 `IOException` 匹配不到：RestTemplate 会把它包装起来，而 Resilience4j 只拆 `CompletionException` 和 `ExecutionException`。',
      takeaway: '忽略不等于成功：被忽略的调用不进窗口，不在 `recordExceptions` 里的异常才算成功。',
    },
  ),
};
