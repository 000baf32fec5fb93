/** The figures whose one control breaks and repairs the service. */
import { bilingual } from '../../../i18n/text';
import { setService } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import { endless, type Figure } from './figure';

const buttons: Figure['buttons'] = {
  break: {
    label: bilingual('Break the service', '弄坏服务'),
    tone: 'failure',
    action: (at) => setService(at, 'down'),
  },
  repair: {
    label: bilingual('Repair the service', '修好服务'),
    tone: 'success',
    action: (at) => setService(at, 'healthy'),
  },
};

export const STATES = {
  healthy: bilingual('CLOSED: calls go through.', 'CLOSED：调用正常通过。'),
  failing: bilingual(
    'Still CLOSED, and counting the {failure:failures}…',
    '还是 CLOSED，它在统计{failure:失败}……',
  ),
  open: bilingual(
    'OPEN: calls are {rejected:rejected} at once. Repair the service, and it will find out by itself.',
    'OPEN：调用被直接{rejected:拒绝}。把服务修好，它自己会发现。',
  ),
  unaware: bilingual(
    'The service is well, but the breaker does not know yet. It stays OPEN until its wait is over.',
    '服务已经好了，但熔断器还不知道。冷却结束之前，它一直是 OPEN。',
  ),
  trying: bilingual(
    'HALF_OPEN: a few calls go through as {probe:probes}.',
    'HALF_OPEN：放几个{probe:探测调用}过去试试。',
  ),
  recovered: bilingual(
    '**CLOSED again.** The probes went well, and nobody had to touch the breaker.',
    '**又回到了 CLOSED**。探测通过，全程不用人去动熔断器。',
  ),
};

export const states: Figure = {
  scenario: endless({
    dependencies: [{ name: 'recommendations', traffic: steady(2), service: { latencyMs: 1000 } }],
    breakers: [smallBreaker()],
  }),
  startsAt: 6000,
  picture: 'states',
  buttons,
  offers: (last) => [last === 'break' ? 'repair' : 'break'],
  caption({ breakers: [{ state, lastMove }] }, last) {
    if (state === 'HALF_OPEN') return STATES.trying;
    if (state === 'OPEN') return last === 'break' ? STATES.open : STATES.unaware;
    if (last === 'break') return STATES.failing;
    return lastMove ? STATES.recovered : STATES.healthy;
  },
};

export const PROBES = {
  down: bilingual(
    'The service is down. The breaker waits 4 s, lets three {probe:probes} through, sees them fail, and waits again.',
    '服务还没恢复。每冷却 4 秒就放行 3 个{probe:探测}，但每次都失败。',
  ),
  waiting: bilingual(
    'The service is well again. Only a {probe:probe} can tell the breaker so…',
    '服务修好了，但只有{probe:探测}能把这个消息带给熔断器……',
  ),
  probing: bilingual(
    'Three {probe:probes} get a permit each. Every other call is still {rejected:rejected}…',
    '3 个{probe:探测}各领一个名额，其余调用照样被{rejected:拒绝}……',
  ),
  closed: bilingual(
    '**The probes went well, so it is CLOSED,** and all the traffic is back.',
    '**探测通过，回到 CLOSED**，流量全部恢复。',
  ),
  failing: STATES.failing,
};

export const probes: Figure = {
  scenario: endless({
    dependencies: [{ name: 'recommendations', traffic: steady(3), service: { latencyMs: 1800 } }],
    breakers: [smallBreaker({ waitDurationInOpenStateMs: 4000 })],
    actions: [setService(0, 'down')],
  }),
  startsAt: 5500,
  picture: 'gateAndPermits',
  buttons,
  offers: (last) => [last === 'repair' ? 'break' : 'repair'],
  caption({ breakers: [{ state }] }, last) {
    if (last !== 'repair') return state === 'CLOSED' ? PROBES.failing : PROBES.down;
    if (state === 'CLOSED') return PROBES.closed;
    return state === 'OPEN' ? PROBES.waiting : PROBES.probing;
  },
};
