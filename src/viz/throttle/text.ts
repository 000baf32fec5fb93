import { countOf } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

export const throttleText = bilingual(
  {
    buckets: (count: number, length: string): string => `${count} buckets of ${length}`,
    ago: (span: string): string => `${span} ago`,
    now: 'now',
    accepted: 'accepts',
    failed: 'failed',
    dropped: 'dropped',
    share: 'Share of calls let through',
    lastShare: (share: string): string => `${share} in the last full second with calls`,
    noCalls: 'no calls lately',
    chance: 'Chance of dropping',
    requests: 'requests',
    weight: (failing: number): string => `K = 1.5 − 0.01 × ${failing} failing`,
    weightNote: 'buckets since the last success',
    working: (count: number): string =>
      `${countOf(count, 'good bucket')} ${count === 1 ? 'cuts' : 'cut'} the chance`,
    none: 'not above 0: drops nothing',
    passDue: 'the next call is forced through',
  },
  {
    buckets: (count, length) => `${count} 个桶 × ${length}`,
    ago: (span) => `${span} 前`,
    now: '现在',
    accepted: '成功',
    failed: '失败',
    dropped: '丢弃',
    share: '放行比例',
    lastShare: (share) => `最近有请求的一整秒：${share}`,
    noCalls: '最近没有请求',
    chance: '丢弃概率',
    requests: '请求数',
    weight: (failing) => `K = 1.5 − 0.01 × ${failing} 个坏桶`,
    weightNote: '从上一次成功之后数起',
    working: (count) => `${count} 个好桶让概率打折`,
    none: '不大于 0：不丢弃',
    passDue: '下一个请求强制放行',
  },
);
