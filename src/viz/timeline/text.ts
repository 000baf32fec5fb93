import { bilingual } from '../../i18n/text';
import type { ServiceMode } from '../../scenario/scenario';

export const timelineText = bilingual(
  {
    marks: {
      healthy: 'healed',
      flaky: 'flaky',
      slow: 'slow',
      down: 'outage',
      hanging: 'hanging',
    } satisfies Record<ServiceMode, string>,
    capacity: (calls: number): string => `capacity ${calls}`,
    trafficOff: 'no traffic',
    rulePushed: 'new rule',
    restart: (instance: number): string => `restart ${instance}`,
    noBreaker: 'no breaker',
  },
  {
    marks: { healthy: '恢复', flaky: '不稳', slow: '变慢', down: '宕机', hanging: '卡死' },
    capacity: (calls) => `容量 ${calls}`,
    trafficOff: '无流量',
    rulePushed: '新规则',
    restart: (instance) => `重启实例 ${instance}`,
    noBreaker: '无熔断器',
  },
);
