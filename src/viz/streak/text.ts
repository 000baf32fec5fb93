import { countOf } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

export const streakText = bilingual(
  {
    streak: 'Failures in a row',
    ratio: 'Counts',
    probes: 'Successes in a row',
    generation: (number: number): string => `generation ${number}`,
    since: (time: string): string => `since ${time}`,
    clears: (time: string): string => `clears at ${time}`,
    rolls: (span: string): string => `last ${span}`,
    discarded: (count: number): string => `${countOf(count, 'late result')} discarded`,
    noneBefore: 'earlier results go here',
    broken: (length: number): string => `${length}, ended by one success`,
    before: 'earlier results',
    cleared: 'an earlier generation: cleared',
    toOpen: (count: number, needed: number): string =>
      `${count} in a row; ${needed} ${needed === 1 ? 'opens' : 'open'} it`,
    toClose: (count: number, needed: number): string =>
      `${count} in a row; ${needed} ${needed === 1 ? 'closes' : 'close'} it`,
    allPassed: 'All probes passed?',
    whenAsked: 'Asked only after a failure.',
    oneReopens: 'One failure opens it again.',
    open: 'nothing counts while OPEN',
    share: (failures: number, requests: number): string =>
      `${failures} failed of ${requests} let in`,
    inFlight: (count: number): string => `${countOf(count, 'call')} still in flight`,
  },
  {
    streak: '连续失败',
    ratio: '计数',
    probes: '连续成功',
    generation: (number) => `第 ${number} 代`,
    since: (time) => `始于 ${time}`,
    clears: (time) => `到 ${time} 时清零`,
    rolls: (span) => `最近 ${span}`,
    discarded: (count) => `${count} 个迟到的结果作废`,
    noneBefore: '更早的结果排在这里',
    broken: (length) => `连续 ${length} 次，被成功打断`,
    before: '更早的结果',
    cleared: '更早的一代：已清零',
    toOpen: (count, needed) => `连续 ${count} 次，${needed} 次熔断`,
    toClose: (count, needed) => `连续 ${count} 次，${needed} 次恢复`,
    allPassed: '探测全部成功？',
    whenAsked: '只在失败之后判断。',
    oneReopens: '失败一次就再次熔断。',
    open: 'OPEN 期间不计数',
    share: (failures, requests) => `放行 ${requests} 次，失败 ${failures} 次`,
    inFlight: (count) => `还有 ${count} 次调用没返回`,
  },
);
