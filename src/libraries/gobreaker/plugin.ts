import { GOBREAKER_SETTINGS } from '../../breaker/gobreaker/settings';
import { bilingual } from '../../i18n/text';
import type { Plugin } from '../plugin';

const text = bilingual(
  {
    fields: {
      readyToTrip: 'Trip rule',
      consecutiveFailures: 'Streak it tolerates',
      minRequests: 'Minimum calls',
      failureRatio: 'Failure ratio',
      timeoutMs: 'Time spent open',
      maxRequests: 'Probes',
      intervalMs: 'Counting period',
      bucketPeriodMs: 'Bucket length',
    },
    rules: ['Failures in a row', 'Failure ratio'],
    forgetting: 'Forgetting old calls',
    atZero: {
      timeoutMs: '0 means 60 s.',
      maxRequests: '0 means 1.',
      intervalMs: 'At 0, it forgets nothing while CLOSED.',
    } as Record<string, string>,
  },
  {
    fields: {
      readyToTrip: '熔断条件',
      consecutiveFailures: '容忍的连续失败数',
      minRequests: '最小调用数',
      failureRatio: '失败比例',
      timeoutMs: '熔断时长',
      maxRequests: '探测名额',
      intervalMs: '统计周期',
      bucketPeriodMs: '桶的长度',
    },
    rules: ['连续失败', '失败比例'],
    forgetting: '计数何时过期',
    atZero: {
      timeoutMs: '0 表示 60 s。',
      maxRequests: '0 表示 1。',
      intervalMs: '为 0 时，CLOSED 期间计数永不过期。',
    },
  },
);

export const gobreaker: Plugin<'gobreaker'> = {
  text,
  layout({ readyToTrip, intervalMs }, language) {
    const limits =
      readyToTrip === 'ratio'
        ? (['failureRatio', 'minRequests'] as const)
        : (['consecutiveFailures'] as const);
    const title = text[language].forgetting;
    return {
      main: ['readyToTrip', ...limits, 'timeoutMs', 'maxRequests'],
      folds: [{ title, summary: intervalMs > 0, fields: ['intervalMs', 'bucketPeriodMs'] }],
    };
  },
  describe(config, field, language) {
    const { rules, atZero } = text[language];
    if (field === 'readyToTrip') {
      const { choices } = GOBREAKER_SETTINGS.readyToTrip;
      return { choices: choices.map((value, index) => ({ value, label: rules[index] })) };
    }
    return config[field as keyof typeof config] === 0 ? { note: atZero[field] } : undefined;
  },
};
