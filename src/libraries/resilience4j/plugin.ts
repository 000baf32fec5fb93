import { RESILIENCE4J_SETTINGS, isTeachingWindow } from '../../breaker/resilience4j/settings';
import { formatDuration, formatPercent } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import { FOLD_TITLES, type Plugin } from '../plugin';

const text = bilingual(
  {
    fields: {
      slidingWindowType: 'Window type',
      slidingWindowSize: 'Window size',
      minimumNumberOfCalls: 'Minimum calls',
      failureRateThreshold: 'Failure threshold',
      slowCallRateThreshold: 'Slow-call threshold',
      slowCallDurationThresholdMs: 'Slow above',
      waitDurationInOpenStateMs: 'Wait while open',
      permittedNumberOfCallsInHalfOpenState: 'Probe permits',
      maxWaitDurationInHalfOpenStateMs: 'Half-open deadline (0: none)',
      automaticTransitionFromOpenToHalfOpenEnabled: 'Go half-open by timer',
      recordExceptions: 'Count only these as failures',
      ignoreExceptions: 'Ignore these',
      exponentialBackoffMultiplier: 'Backoff (1: none)',
      exponentialMaxWaitDurationInOpenStateMs: 'Longest wait (0: no cap)',
    },
    windowTypes: {
      COUNT_BASED: 'Count window',
      TIME_BASED: 'Time window',
      FIXED: 'Fixed',
      ALL_TIME: 'All-time',
    },
    teachingWindow: 'A teaching window: Resilience4j has no such type.',
    all: 'all',
    lists: 'lists',
  },
  {
    fields: {
      slidingWindowType: '窗口类型',
      slidingWindowSize: '窗口大小',
      minimumNumberOfCalls: '最小调用数',
      failureRateThreshold: '失败率阈值',
      slowCallRateThreshold: '慢调用比例阈值',
      slowCallDurationThresholdMs: '超过多久算慢',
      waitDurationInOpenStateMs: '冷却时间',
      permittedNumberOfCallsInHalfOpenState: '探测名额',
      maxWaitDurationInHalfOpenStateMs: '半开时限（0 为不限）',
      automaticTransitionFromOpenToHalfOpenEnabled: '到时自动进入半开',
      recordExceptions: '只把这些算作失败',
      ignoreExceptions: '忽略这些异常',
      exponentialBackoffMultiplier: '退避倍数（1 为不退避）',
      exponentialMaxWaitDurationInOpenStateMs: '冷却上限（0 为不限）',
    },
    windowTypes: {
      COUNT_BASED: '计数窗口',
      TIME_BASED: '时间窗口',
      FIXED: '固定窗口',
      ALL_TIME: '全量累计',
    },
    teachingWindow: '教学用窗口：Resilience4j 并没有这种类型。',
    all: '全部',
    lists: '按名单',
  },
);

export const resilience4j: Plugin<'resilience4j'> = {
  text,
  hasTimeLimit: true,
  layout(config, language) {
    const words = text[language];
    const hasLists = config.recordExceptions.length + config.ignoreExceptions.length > 0;
    return {
      main: [
        'slidingWindowType',
        ...(config.slidingWindowType === 'ALL_TIME' ? [] : (['slidingWindowSize'] as const)),
        'minimumNumberOfCalls',
        'failureRateThreshold',
        'waitDurationInOpenStateMs',
        'permittedNumberOfCallsInHalfOpenState',
      ],
      folds: [
        {
          title: FOLD_TITLES[language].slow,
          summary: `${formatDuration(config.slowCallDurationThresholdMs)}, ${formatPercent(config.slowCallRateThreshold)}`,
          fields: ['slowCallDurationThresholdMs', 'slowCallRateThreshold'],
        },
        {
          title: FOLD_TITLES[language].recovery,
          summary:
            config.maxWaitDurationInHalfOpenStateMs > 0 ||
            config.exponentialBackoffMultiplier > 1 ||
            config.automaticTransitionFromOpenToHalfOpenEnabled,
          fields: [
            'maxWaitDurationInHalfOpenStateMs',
            'automaticTransitionFromOpenToHalfOpenEnabled',
            'exponentialBackoffMultiplier',
            'exponentialMaxWaitDurationInOpenStateMs',
          ],
        },
        {
          title: FOLD_TITLES[language].counting,
          summary: hasLists ? words.lists : words.all,
          fields: ['ignoreExceptions', 'recordExceptions'],
        },
      ],
    };
  },
  describe({ slidingWindowType }, field, language) {
    if (field !== 'slidingWindowType') return undefined;
    const { windowTypes, teachingWindow } = text[language];
    const choices = RESILIENCE4J_SETTINGS.slidingWindowType.choices.map((value) => ({
      value,
      label: windowTypes[value],
      isTeaching: isTeachingWindow(value),
    }));
    return { choices, note: isTeachingWindow(slidingWindowType) ? teachingWindow : undefined };
  },
};
