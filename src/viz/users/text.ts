import { bilingual } from '../../i18n/text';
import type { Answer } from '../../sim/answers';

export const usersText = bilingual(
  {
    title: 'What users get',
    answers: {
      succeeded: 'succeeded',
      fallback: 'fallback',
      faked: 'faked',
      waiting: 'still waiting',
      refused: 'rejected',
      failed: 'failed',
    } satisfies Record<Answer, string>,
    wait: (wait: string): string => `wait ${wait}`,
    succeedNow: 'succeed now',
    now: 'now',
    soFar: 'So far',
    nobody: (name: string): string => `${name}: no answers yet.`,
    describe: (name: string, shares: string[], wait: string): string =>
      `${name}, now: ${shares.join(', ')}. Mean wait ${wait}.`,
  },
  {
    title: '用户的体验',
    answers: {
      succeeded: '成功',
      fallback: '降级',
      faked: '假成功',
      waiting: '还在等',
      refused: '被拒绝',
      failed: '失败',
    },
    wait: (wait) => `耗时 ${wait}`,
    succeedNow: '当前成功率',
    now: '当前',
    soFar: '累计',
    nobody: (name) => `${name}：还没有请求返回。`,
    describe: (name, shares, wait) => `${name}，当前：${shares.join('，')}。平均耗时 ${wait}。`,
  },
);
