import { breakersPerInstance } from '../../scenario/fleet';
import type { Fleet, Scenario } from '../../scenario/scenario';
import { bilingual, type Language } from '../../i18n/text';

type Routing = Fleet['routing'];

/** A host's box has room for four digits beside its word. */
function shortCount(count: number, locale: string): string {
  return count < 10_000 ? String(count) : count.toLocaleString(locale, { notation: 'compact' });
}

export const fleetText = bilingual(
  {
    instances: 'Instances',
    hosts: 'Hosts',
    instance: (number: number): string => `Instance ${number}`,
    host: (routing: Routing, number: number): string =>
      `${routing === 'shards' ? 'Shard' : 'Replica'} ${number}`,
    routing: { replicas: 'balancer', shards: 'by key' } satisfies Record<Routing, string>,
    share: (percent: string): string => `${percent} of the traffic`,
    breakHost: (name: string): string => `Break ${name}`,
    healHost: (name: string): string => `Heal ${name}`,
    received: (calls: number): string => `${shortCount(calls, 'en-US')} received`,
    watchedHost: 'Breakers shown',
    ejectedBy: (count: number, all: number): string => `ejected by ${count}/${all}`,
    all: 'All:',
    restart: 'Restart it',
    restartInstance: (number: number): string => `Restart it: instance ${number}`,
    restartHint: 'A new process starts with nothing counted',
    showing: (name: string): string => `Shown: ${name}`,
  },
  {
    instances: '实例',
    hosts: '节点',
    instance: (number) => `实例 ${number}`,
    host: (routing, number) => `${routing === 'shards' ? '分片' : '副本'} ${number}`,
    routing: { replicas: '负载均衡', shards: '按 key 路由' },
    share: (percent) => `承担 ${percent} 的流量`,
    breakHost: (name) => `让${name} 宕机`,
    healHost: (name) => `恢复${name}`,
    // The space goes before 万, which belongs with 次.
    received: (calls) => `收到 ${shortCount(calls, 'zh-CN')} 次`.replace('万 ', ' 万'),
    watchedHost: '查看哪组熔断器',
    // A word joiner keeps 摘除 on one line in a narrow box.
    ejectedBy: (count, all) => `被 ${count}/${all} 实例摘\u2060除`,
    all: '合计：',
    restart: '重启实例',
    restartInstance: (number) => `重启实例 ${number}`,
    restartHint: '新进程从零开始统计',
    showing: (name) => `当前查看：${name}`,
  },
);

/** Says whose window, state and threads the pictures show. Empty where there is no fleet. */
export function describeWatched(scenario: Scenario, language: Language): string {
  const { fleet } = scenario;
  if (!fleet) return '';
  const text = fleetText[language];
  const instance = text.instance(fleet.watchedInstance + 1);
  if (breakersPerInstance(scenario) === 1) return text.showing(instance);
  return text.showing(`${instance} → ${text.host(fleet.routing, fleet.watchedHost + 1)}`);
}
