import { typingHint } from '../../../config/messages/problems';
import { reporterOf } from '../../../config/problems';

export const report = reporterOf(
  {
    assumedFactory: ({ key }) =>
      `${key} points to Spring Cloud’s factory, so that is assumed. It adds a time limit, of 1 s unless the file sets another.`,
    noStatusCodes: ({ key }) =>
      `${key} has no statusCodes, so a 5xx answer counts as a success. Only an exception or a timeout is a failure.`,
    retryFilter: ({ key }) =>
      `${key} is a Retry filter, which is not simulated. A run gives each call one attempt.`,
    retryInside: () =>
      `This puts the breaker outside the retry, so a call gives one result however many attempts it takes. Its duration includes the waits between them.`,
    listReplaced: ({ key, value }) =>
      `${key} replaces the list that it inherits, so ${value} now counts as a failure. Repeat it here to ignore it.`,
    defaultInstance: ({ key }) =>
      `${key} is no default: it applies only to a breaker named "default". Did you mean configs.default?`,
    ringBuffer: ({ key, value }) =>
      `${key} means ${value} on Resilience4j 1.x. It was removed in 2.0, which ignores it, as this run does. Use ${value} on both.`,
    meantSeconds: ({ key, value }) =>
      `${key} has no unit, so it is ${value} milliseconds. If you meant seconds, write ${value}s.`,
    twoWaits: ({ key }) => `${key} cannot be on together with enableExponentialBackoff.`,
    zeroWait: ({ key }) => `${key} must be at least 1 ms with backoff or a random wait.`,
    unknownBase: ({ key, value }) =>
      `${key} names "${value}", but configs has no such entry.${typingHint(value, 'en')}`,
    circularBase: ({ key, value }) =>
      `${key} is circular: "${value}" leads back to the same name, which Resilience4j refuses.`,
    backoffIncomplete: ({ key }) =>
      `${key} has no effect: backoff needs enableExponentialBackoff and the wait duration in the same block.`,
    backoffLost: ({ key }) =>
      `${key} is not inherited by a block that sets its own wait duration. Repeat it there.`,
    capWithoutMultiplier: ({ key }) =>
      `${key} has no effect unless exponentialBackoffMultiplier is written too (and randomizedWaitFactor, for a random wait).`,
    jitterIncomplete: ({ key }) =>
      `${key} has no effect: a random wait needs enableRandomizedWait and waitDuration together.`,
    baseNotFollowed: ({ key }) =>
      `${key} is not followed for the instance of the same name. Give that instance its own baseConfig.`,
    unusedConfig: ({ key }) => `${key} is not used by any breaker listed here.`,
    unusedGuard: ({ key }) => `${key} belongs to no breaker listed here, so it is left out.`,
    notInFactory: ({ key }) => `${key} is left out: the factory has no retry or rate limiter.`,
    secondBulkhead: ({ key }) => `${key} is left out in favour of the semaphore of the same name.`,
    assumed: ({ key, value }) => `${key} is not set and depends on the CPUs; ${value} is assumed.`,
  },
  {
    assumedFactory: ({ key }) =>
      `从 ${key} 看，用的是 Spring Cloud 工厂，这里按工厂处理。它总会加上超时，文件没有设置就是 1 s。`,
    noStatusCodes: ({ key }) =>
      `${key} 没有配 statusCodes，5xx 响应会算作成功，只有异常和超时才算失败。`,
    retryFilter: ({ key }) => `${key} 是 Retry 过滤器，这里没有模拟它，每次调用只尝试一次。`,
    retryInside: () =>
      `这里把熔断器放到了重试外层，一次调用不管重试几次都只记一个结果。耗时也包含重试之间的等待。`,
    meantSeconds: ({ key, value }) =>
      `${key} 没写单位，所以是 ${value} 毫秒。如果想写的是秒，应该填 ${value}s。`,
    listReplaced: ({ key, value }) =>
      `${key} 会整个替换继承来的列表，${value} 因此会算作失败。要继续忽略，请在这里再写一遍。`,
    defaultInstance: ({ key }) =>
      `${key} 不是默认配置，只对名叫“default”的熔断器生效。是不是想写 configs.default？`,
    ringBuffer: ({ key, value }) =>
      `在 Resilience4j 1.x 中，${key} 相当于 ${value}；2.x 会忽略它，这里也一样。请改用两个版本都认的 ${value}。`,
    twoWaits: ({ key }) => `${key} 不能和 enableExponentialBackoff 同时启用。`,
    zeroWait: ({ key }) => `启用退避或随机等待时，${key} 不能小于 1 ms。`,
    unknownBase: ({ key, value }) =>
      `${key} 指向“${value}”，但 configs 中没有这一项。${typingHint(value, 'zh')}`,
    circularBase: ({ key, value }) =>
      `${key} 形成了循环：“${value}”又回到了同一个名字，Resilience4j 会拒绝启动。`,
    backoffIncomplete: ({ key }) =>
      `${key} 不生效：enableExponentialBackoff 必须和等待时长写在同一个配置块里。`,
    backoffLost: ({ key }) => `自己设置了等待时长的配置块不会继承 ${key}，请在那里再写一遍。`,
    capWithoutMultiplier: ({ key }) =>
      `${key} 不生效，除非同时写出 exponentialBackoffMultiplier（随机等待还需要 randomizedWaitFactor）。`,
    jitterIncomplete: ({ key }) =>
      `${key} 不生效：随机等待需要同时设置 enableRandomizedWait 和 waitDuration。`,
    baseNotFollowed: ({ key }) => `同名实例不会沿用 ${key}，请给该实例单独写 baseConfig。`,
    unusedConfig: ({ key }) => `这里列出的熔断器都没有用到 ${key}。`,
    unusedGuard: ({ key }) => `${key} 不属于这里列出的任何熔断器，已略过。`,
    notInFactory: ({ key }) => `工厂不带重试和限流，已略过 ${key}。`,
    secondBulkhead: ({ key }) => `已采用同名的信号量隔离，略过了 ${key}。`,
    assumed: ({ key, value }) => `${key} 没有设置，实际取决于 CPU 核数，这里假定为 ${value}。`,
  },
);
