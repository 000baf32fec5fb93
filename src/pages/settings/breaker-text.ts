/** The words around a breaker's settings. Each library names its own fields. */
import { bilingual } from '../../i18n/text';
import { FOLD_TITLES } from '../../libraries/plugin';

export const settingsText = bilingual(
  {
    breaker: 'Guarded by the breaker named',
    none: 'none',
    ownBreaker: 'a new one of its own',
    library: 'Library',
    retired: (library: string) => `${library} is no longer developed.`,
    folds: {
      ...FOLD_TITLES.en,
      traffic: 'Traffic and service',
      incident: 'Incident and timeline',
      errors: 'Kinds of error',
      guards: 'Timeout, bulkhead, retry',
      fallback: 'Fallback',
      system: 'Threads and dependencies',
    },
    off: 'off',
    on: 'on',
    pushRule: 'Push rule',
    startOver: 'Start over',
    pushedSince: 'A pushed rule is in force now. These are the values at the start.',
    dependency: 'Dependency',
  },
  {
    breaker: '使用的熔断器',
    none: '无',
    ownBreaker: '新建一个独立的',
    library: '熔断库',
    retired: (library) => `${library} 已停止开发。`,
    folds: {
      ...FOLD_TITLES.zh,
      traffic: '流量与下游',
      incident: '故障经过与时间轴',
      errors: '错误的种类',
      guards: '超时、隔离、限流、重试',
      fallback: '降级',
      system: '线程与多个下游',
    },
    off: '未启用',
    on: '已启用',
    pushRule: '推送规则',
    startOver: '重来',
    pushedSince: '当前生效的是推送的规则，这里显示的是初始值。',
    dependency: '当前下游',
  },
);
