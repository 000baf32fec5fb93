import { bilingual } from '../../../i18n/text';
import { HYSTRIX, SENTINEL } from '../../sources/other-libraries';
import { RESILIENCE4J } from '../../sources/resilience4j';
import type { Question } from '../question';

export const LIBRARIES: readonly Question[] = [
  {
    id: 'which-library',
    rank: 'must',
    keywords:
      'choose, compare, comparison, difference, alternatives, Hystrix versus Resilience4j versus Sentinel, Go, golang, 选型 技术选型 对比 区别 常用框架 组件',
    lesson: 'hystrix',
    text: bilingual(
      {
        ask: 'Which library would you choose, and why?',
        short:
          'Resilience4j to guard a Java service’s outgoing calls with nothing more to run. Sentinel if you also need flow control and rules that change live. In Go, gobreaker, or the one built into go-zero. Not Hystrix, for new work.',
        deeper:
          'Give the need first and the name second. Resilience4j is a set of decorators that you pick from, and it has the most settings for the breaker itself. Sentinel is a traffic platform: its dashboard and rule store are more to operate. With services in many languages, put limits and host ejection in a mesh, and keep the fallbacks in code.',
      },
      {
        ask: '熔断框架怎么选型？为什么？',
        short:
          'Java 服务只想保护对下游的调用、不想多部署组件，选 Resilience4j；还要限流和动态规则，选 Sentinel。Go 用 gobreaker，或者 go-zero 自带的。新项目不要再选 Hystrix。',
        deeper:
          '先讲需求，再报名字。Resilience4j 是一组按需引入的装饰器，熔断本身的参数最全。Sentinel 是一整套流量治理方案，代价是要维护控制台和规则存储。多语言的系统，可以把限流和摘除故障节点交给服务网格，降级逻辑仍然写在代码里。',
      },
    ),
    table: {
      head: [
        bilingual('Library', '框架'),
        bilingual('Opens on', '熔断依据'),
        bilingual('Counts over', '统计方式'),
        bilingual('Recovers by', '恢复方式'),
        bilingual('Also has', '其他能力'),
      ],
      rows: [
        [
          bilingual('Resilience4j', 'Resilience4j'),
          bilingual('Failure rate or slow-call rate', '失败率、慢调用比例'),
          bilingual('The last N calls or seconds', '最近 N 次或 N 秒'),
          bilingual('The rate among N probes', '看 N 个探测的比例'),
          bilingual('Retry, bulkheads, time and rate limits', '重试、隔离、超时、限流'),
        ],
        [
          bilingual('Sentinel', 'Sentinel'),
          bilingual('Slow ratio, error ratio or error count', '慢调用比例、异常比例、异常数'),
          bilingual('One bucket that resets', '单个桶，到点清零'),
          bilingual('One probe', '一个探测请求'),
          bilingual('Flow control, hot parameters, a dashboard', '流控、热点参数、控制台'),
        ],
        [
          bilingual('Hystrix', 'Hystrix'),
          bilingual('Failure rate', '失败率'),
          bilingual('Rolling time buckets', '滚动的时间桶'),
          bilingual('One trial call', '一个试探请求'),
          bilingual('Thread-pool isolation; no longer developed', '线程池隔离；已停止开发'),
        ],
        [
          bilingual('gobreaker', 'gobreaker'),
          bilingual('Your own rule; by default, failures in a row', '自定义；默认看连续失败'),
          bilingual('Counters, which may expire', '计数器，可定期过期'),
          bilingual('N successes in a row', '连续成功 N 次'),
          bilingual('Nothing: only the breaker', '只做熔断'),
        ],
        [
          bilingual('go-zero', 'go-zero'),
          bilingual('No states: it drops a share of calls', '没有状态，按概率丢弃'),
          bilingual('The last 10 s', '最近 10 s'),
          bilingual('Dropping fewer and fewer', '丢弃比例逐渐降低'),
          bilingual('Built into a framework, with no settings', '框架内置，无需配置'),
        ],
      ],
    },
    sources: [RESILIENCE4J.stateMachine, SENTINEL.breaker, SENTINEL.flowRule, HYSTRIX.breaker],
    proofs: [],
  },
];
