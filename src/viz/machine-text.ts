/** The words in the state diagram. */
import type { Measure } from '../breaker/reasons';
import type { State } from '../breaker/states';
import { bilingual } from '../i18n/text';

export const machineText = bilingual(
  {
    title: 'State machine',
    measures: {
      failureRate: 'rate',
      slowRate: 'slow',
      errorCount: 'errors',
      streak: 'streak',
      dropChance: 'chance',
    } satisfies Record<Measure, string>,
    after: (wait: string): string => `after ${wait}`,
    byCall: 'next call',
    byTimer: 'by timer',
    probesPass: (many: boolean): string[] => (many ? ['probes', 'pass'] : ['probe', 'passes']),
    probesFail: (many: boolean): string => (many ? 'probes fail' : 'probe fails'),
    probesSlow: 'too slow',
    orDeadline: (deadline: string): string => `or ${deadline} pass`,
    trial: (wait: string): string => `one trial every ${wait}`,
    successCloses: 'any success',
    noHalfOpen: 'no HALF_OPEN · no longer developed',
    needsCall: ['wait over:', 'needs a call'],
    byOperator: 'set by an operator',
    describe: (state: State): string => `State diagram. The breaker is ${state}.`,
  },
  {
    title: '状态机',
    measures: {
      failureRate: '失败率',
      slowRate: '慢调用',
      errorCount: '异常数',
      streak: '连续失败',
      dropChance: '丢弃概率',
    },
    after: (wait) => `${wait} 后`,
    byCall: '下一个请求',
    byTimer: '定时器触发',
    probesPass: () => ['探测', '通过'],
    probesFail: () => '探测失败',
    probesSlow: '探测太慢',
    orDeadline: (deadline) => `或超过 ${deadline}`,
    trial: (wait) => `每 ${wait} 试探一次`,
    successCloses: '任意一次成功',
    noHalfOpen: '没有 HALF_OPEN · 已停止开发',
    needsCall: ['冷却结束', '等请求到达'],
    byOperator: '由运维手动设置',
    describe: (state) => `状态图。熔断器当前是 ${state}。`,
  },
);
