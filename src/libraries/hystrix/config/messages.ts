import { reporterOf } from '../../../config/problems';

export const report = reporterOf(
  {
    strategyCase: ({ key, value }) =>
      `Hystrix reads ${key} only in capitals, so "${value}" gives THREAD and a line in the log.`,
    zuul: ({ key }) =>
      `${key} shows Zuul, so each command is assumed to be a route. Zuul sets the isolation in code, by default a semaphore of 100, and that beats hystrix.command.default. Ribbon’s read timeout is 1 s unless it is set. A route with a url has neither Ribbon nor a breaker.`,
    ribbonUnseen: ({ key }) =>
      `${key} shows Feign, and no read timeout is set here. Through Ribbon it is then 1 s, however long Hystrix waits. The run leaves it out, so add ribbon.ReadTimeout.`,
    poolNeverGrows: ({ key, value }) =>
      `${key} has no effect, and the pool stays at ${value} threads. It grows only when the queue is full, and queueSizeRejectionThreshold rejects calls before that.`,
    meantSeconds: ({ key, value }) =>
      `${key} is ${value} milliseconds. If you meant seconds, write ${value}000.`,
    assumedPool: ({ key, value }) =>
      `${key} is assumed to be the pool of ${value}, as Feign names a pool after its client.`,
    unusedPool: ({ key }) =>
      `${key} is left out: no command here names it. Link one with threadPoolKeyOverride.`,
    breakerDisabled: ({ key }) =>
      `${key} switches the breaker off. The run shows what it would do if it were on.`,
  },
  {
    strategyCase: ({ key, value }) =>
      `${key} 必须全部大写。写成“${value}”时，Hystrix 只会打一行日志，然后按 THREAD 处理。`,
    zuul: ({ key }) =>
      `从 ${key} 看用的是 Zuul，这里假定每个命令都是一条路由。Zuul 在代码里设置隔离方式，默认是 100 个许可的信号量，优先于 hystrix.command.default。Ribbon 的读超时不设置就是 1 s。配了 url 的路由不经过 Ribbon，也没有熔断器。`,
    ribbonUnseen: ({ key }) =>
      `从 ${key} 看用的是 Feign，但这里没有设置读超时。经过 Ribbon 时它默认是 1 s，Hystrix 等得再久也没用。场景里没有算上它，请补上 ribbon.ReadTimeout。`,
    poolNeverGrows: ({ key, value }) =>
      `${key} 不生效，线程池始终是 ${value} 个线程。队列满了才会扩容，而 queueSizeRejectionThreshold 在那之前就开始拒绝了。`,
    meantSeconds: ({ key, value }) =>
      `${key} 是 ${value} 毫秒。如果想写的是秒，应该填 ${value}000。`,
    assumedPool: ({ key, value }) =>
      `Feign 用客户端的名字命名线程池，这里假定 ${key} 就是 ${value} 的线程池。`,
    unusedPool: ({ key }) => `没有命令指向 ${key}，已略过。可以用 threadPoolKeyOverride 关联。`,
    breakerDisabled: ({ key }) => `${key} 停用了熔断器，这里演示的是启用后的行为。`,
  },
);
