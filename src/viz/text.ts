/** The words that several pictures of the breaker share. */
import type { State } from '../breaker/states';
import { bilingual } from '../i18n/text';

export const pictureText = bilingual(
  {
    breakerState: 'Breaker state',
    noBreaker: 'No breaker',
    teaching: 'teaching only',
    states: {
      CLOSED: 'calls pass',
      OPEN: 'calls rejected',
      HALF_OPEN: 'probes only',
      FORCED_OPEN: 'calls rejected',
      DISABLED: 'not counting',
      METRICS_ONLY: 'counts only',
    } satisfies Record<State, string>,
    kinds: {
      success: 'success',
      failure: 'failure',
      slow: 'slow',
      rejected: 'rejected',
      probe: 'probe',
      ignored: 'ignored',
      pending: 'in flight',
    },
  },
  {
    breakerState: '熔断器状态',
    noBreaker: '无熔断器',
    teaching: '仅供教学',
    states: {
      CLOSED: '关闭（放行）',
      OPEN: '打开（熔断中）',
      HALF_OPEN: '半开',
      FORCED_OPEN: '强制熔断',
      DISABLED: '已停用',
      METRICS_ONLY: '只统计',
    },
    kinds: {
      success: '成功',
      failure: '失败',
      slow: '慢调用',
      rejected: '被拒绝',
      probe: '探测',
      ignored: '忽略',
      pending: '进行中',
    },
  },
);
