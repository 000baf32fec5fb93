import { MAX_WINDOW_SIZE } from '../../breaker/setting';
import { formatNumber } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import type { Plugin } from '../plugin';

const text = bilingual(
  {
    fields: {
      requestVolumeThreshold: 'Minimum calls',
      errorThresholdPercentage: 'Error threshold',
      sleepWindowMs: 'Sleep window',
      rollingWindowMs: 'Rolling window',
      rollingBuckets: 'Buckets (no effect)',
      healthSnapshotIntervalMs: 'Snapshot every',
      forceOpen: 'Force open',
      forceClosed: 'Force closed',
    },
    forcing: 'Forcing and buckets',
    longest: (most: string) =>
      `The window is held to ${most} snapshots, the most that are simulated.`,
  },
  {
    fields: {
      requestVolumeThreshold: '最小调用数',
      errorThresholdPercentage: '错误率阈值',
      sleepWindowMs: '休眠窗口',
      rollingWindowMs: '滚动窗口',
      rollingBuckets: '桶数（不起作用）',
      healthSnapshotIntervalMs: '快照间隔',
      forceOpen: '强制熔断',
      forceClosed: '强制放行',
    },
    forcing: '强制开关与桶数',
    longest: (most) => `最多模拟 ${most} 个快照间隔，滚动窗口已限制在这个长度。`,
  },
);

export const hystrix: Plugin<'hystrix'> = {
  text,
  isRetired: true,
  hasTimeLimit: true,
  layout: (config, language) => ({
    main: [
      'requestVolumeThreshold',
      'errorThresholdPercentage',
      'sleepWindowMs',
      'rollingWindowMs',
      'healthSnapshotIntervalMs',
    ],
    folds: [
      {
        title: text[language].forcing,
        summary: config.forceOpen || config.forceClosed,
        fields: ['forceOpen', 'forceClosed', 'rollingBuckets'],
      },
    ],
  }),
  describe({ rollingWindowMs, healthSnapshotIntervalMs }, field, language) {
    const isHeld = rollingWindowMs === healthSnapshotIntervalMs * MAX_WINDOW_SIZE;
    if (field !== 'rollingWindowMs' || !isHeld) return undefined;
    return { note: text[language].longest(formatNumber(MAX_WINDOW_SIZE)) };
  },
};
