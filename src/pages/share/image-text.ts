import { bilingual } from '../../i18n/text';

export const imageText = bilingual(
  {
    traffic: (perSecond: string) => `${perSecond} calls/s`,
    byHand: 'calls sent by hand',
    threads: (count: number) => `${count} threads`,
    load: (name: string, calls: string, users: string) =>
      `calls to ${name}: ${calls}, for ${users} from users`,
    states: {
      CLOSED: 'calls pass',
      OPEN: 'calls are rejected',
      HALF_OPEN: 'only probes pass',
      FORCED_OPEN: 'rejected by an operator',
      DISABLED: 'switched off',
      METRICS_ONLY: 'counts, never opens',
    },
    meaning: (state: string, meaning: string) => `${state}: ${meaning}`,
    measures: {
      failureRate: 'failure rate',
      slowRate: 'slow-call rate',
      errorCount: 'errors',
      streak: 'failures in a row',
      dropChance: 'chance of dropping',
    },
    passing: 'share that passes',
    dropping: 'share that is dropped',
    threshold: 'threshold',
    marked: (kind: string) => `by hand: ${kind}`,
    otherCall: 'a burst, or no one result',
  },
  {
    traffic: (perSecond) => `每秒 ${perSecond} 次调用`,
    byHand: '手动发送调用',
    threads: (count) => `${count} 个线程`,
    load: (name, calls, users) => `用户请求 ${users} 次，${name}收到 ${calls} 次`,
    states: {
      CLOSED: '放行',
      OPEN: '拒绝',
      HALF_OPEN: '只放探测',
      FORCED_OPEN: '人工强制拒绝',
      DISABLED: '已停用',
      METRICS_ONLY: '只统计，不熔断',
    },
    meaning: (state, meaning) => `${state}：${meaning}`,
    measures: {
      failureRate: '失败率',
      slowRate: '慢调用比例',
      errorCount: '异常数',
      streak: '连续失败数',
      dropChance: '丢弃概率',
    },
    passing: '放行的比例',
    dropping: '丢弃的比例',
    threshold: '阈值',
    marked: (kind) => `手动：${kind}`,
    otherCall: '突发或结果未定',
  },
);
