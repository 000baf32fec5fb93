import { bilingual } from '../../i18n/text';

export const loadText = bilingual(
  {
    title: (service: string): string => `Load on ${service}`,
    rate: (calls: string): string => `${calls} calls/s`,
    noBreaker: 'With no breaker:',
    succeed: (percent: string): string => `${percent} succeed`,
    describe: (title: string, now: string, peak: string): string =>
      `${title}: ${now} now, and at most ${peak} so far.`,
  },
  {
    title: (service) => `${service}的负载`,
    rate: (calls) => `${calls} 次/秒`,
    noBreaker: '若没有熔断器：',
    succeed: (percent) => `成功率 ${percent}`,
    describe: (title, now, peak) => `${title}：当前 ${now}，迄今最高 ${peak}。`,
  },
);
