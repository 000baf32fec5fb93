/** The plain name of each guard and of its settings. */
import { bilingual } from '../../i18n/text';
import type { GuardConfig, GuardName } from '../../scenario/scenario';

type GuardFieldNames = { [Name in GuardName]: Record<keyof GuardConfig<Name>, string> };

export const guardText = bilingual(
  {
    names: {
      timeout: 'Timeout',
      bulkhead: 'Bulkhead',
      rateLimiter: 'Rate limiter',
      retry: 'Retry',
      retryBudget: 'Retry budget',
      hostBreakers: 'A breaker for each host',
      outlierEjection: 'Outlier ejection',
    } satisfies Record<GuardName, string>,
    fields: {
      timeout: {
        kind: 'Kind of timeout',
        durationMs: 'Time limit',
        nesting: 'Place of the time limit',
      },
      bulkhead: {
        kind: 'Kind of bulkhead',
        size: 'Calls at once',
        maxWaitMs: 'Wait for a permit',
        queue: 'Queue',
      },
      rateLimiter: {
        kind: 'Kind of limiter',
        capacity: 'Size of the bucket',
        placement: 'Place of the limiter',
        limit: 'Calls a period',
        periodMs: 'Period',
        maxWaitMs: 'Wait for a permit',
      },
      retry: {
        maxAttempts: 'Attempts in all',
        waitMs: 'Wait between',
        multiplier: 'Backoff (1: none)',
        maxWaitMs: 'Longest wait (0: no cap)',
        jitter: 'Jitter',
        retryExceptions: 'Retry only these',
        ignoreExceptions: 'Never retry these',
        placement: 'Place of the retry',
      },
      retryBudget: { perSuccess: 'Tokens for each success', tokens: 'Size of the bucket' },
      hostBreakers: {},
      outlierEjection: {
        errorsInRow: 'Errors in a row',
        baseMs: 'First ejection',
        maxPercent: 'Largest share ejected',
      },
    } satisfies GuardFieldNames,
  },
  {
    names: {
      timeout: '超时',
      bulkhead: '舱壁隔离',
      rateLimiter: '限流',
      retry: '重试',
      retryBudget: '重试预算',
      hostBreakers: '每个节点一个熔断器',
      outlierEjection: '异常节点摘除',
    },
    fields: {
      timeout: { kind: '超时方式', durationMs: '超时时间', nesting: '超时的位置' },
      bulkhead: {
        kind: '隔离方式',
        size: '最大并发数',
        maxWaitMs: '等待许可的时间',
        queue: '队列长度',
      },
      rateLimiter: {
        kind: '限流算法',
        capacity: '桶的容量',
        placement: '限流的位置',
        limit: '每周期放行数',
        periodMs: '周期',
        maxWaitMs: '等待许可的时间',
      },
      retry: {
        maxAttempts: '总尝试次数',
        waitMs: '重试间隔',
        multiplier: '退避倍数（1 为不退避）',
        maxWaitMs: '间隔上限（0 为不限）',
        jitter: '随机抖动',
        retryExceptions: '只重试这些异常',
        ignoreExceptions: '不重试这些异常',
        placement: '重试的位置',
      },
      retryBudget: { perSuccess: '每次成功补充的令牌', tokens: '桶的容量' },
      hostBreakers: {},
      outlierEjection: {
        errorsInRow: '连续出错次数',
        baseMs: '首次摘除时长',
        maxPercent: '摘除比例上限',
      },
    },
  },
);
