/** The figures whose one control sends failures. */
import { DAY_MS } from '../../../breaker/setting';
import { bilingual } from '../../../i18n/text';
import { send } from '../../../scenario/draft';
import { smallBreaker, steady } from '../../../scenario/presets/building-blocks';
import type { BreakerFrame } from '../../../sim/frame';
import { endless, type Button, type Figure, type Text } from './figure';

const BURST = 5;
const dependency = { name: 'recommendations', service: { latencyMs: 600 } };

const failOne: Button = {
  label: bilingual('Send failure', '发一个失败请求'),
  tone: 'failure',
  action: (at) => send(at, 'failure'),
};

export const TRIPPED = {
  opened: bilingual(
    '**At least half had failed, so it is OPEN.** Calls are {rejected:rejected} until the wait is over.',
    '**失败率达到一半，熔断了**。冷却结束之前，调用都会被{rejected:拒绝}。',
  ),
  reopened: bilingual(
    'The {probe:probes} failed, so it is OPEN again.',
    '{probe:探测}没通过，再次进入 OPEN。',
  ),
  trying: bilingual(
    'HALF_OPEN: three {probe:probes} are counted in a small ring of their own.',
    'HALF_OPEN：3 个{probe:探测调用}单独记在一个小环里。',
  ),
  afresh: bilingual('CLOSED again, and counting afresh.', '回到 CLOSED，从头开始统计。'),
};

/** Null while it is closed and has calls enough to judge. */
function afterTrip({ state, lastMove, readings: [{ calls, minimum }] }: BreakerFrame): Text | null {
  if (state === 'HALF_OPEN') return TRIPPED.trying;
  if (state === 'OPEN') return lastMove?.from === 'CLOSED' ? TRIPPED.opened : TRIPPED.reopened;
  return calls < minimum ? TRIPPED.afresh : null;
}

export const ring: Figure = {
  scenario: endless({
    dependencies: [{ ...dependency, traffic: steady(0.6) }],
    breakers: [smallBreaker()],
  }),
  startsAt: 18_000,
  picture: 'window',
  buttons: { failOne },
  offers: () => ['failOne'],
  caption({ breakers: [breaker] }) {
    const { failed = 0, calls = 0 } = breaker.window?.totals ?? {};
    const counting = bilingual(
      `{failure:${failed} failed} of the last ${calls}. Keep going, or good calls will push ${failed > 1 ? 'them' : 'it'} out.`,
      `最近 ${calls} 次里{failure:失败 ${failed} 次}。接着点，不然会被成功的调用挤出去。`,
    );
    const clean = bilingual(
      'Every call in the ring {success:succeeded}. **Make the breaker trip.**',
      '环里的调用全都{success:成功}了。**试着让它熔断**。',
    );
    return afterTrip(breaker) ?? (failed > 0 ? counting : clean);
  },
};

export const BUCKETS = {
  clean: bilingual(
    'Nothing has failed in the last ten seconds. **Send some failures, and watch them age.**',
    '最近 10 秒没有失败。**发几个失败，看它们怎么过期**。',
  ),
  aging: bilingual(
    'The {failure:failures} count until their bucket is ten seconds old. Send enough before then, and it opens.',
    '这些{failure:失败}会跟着所在的桶在 10 秒后过期。赶在过期前多发几批，就会熔断。',
  ),
};

export const buckets: Figure = {
  scenario: endless({
    dependencies: [{ ...dependency, traffic: steady(2) }],
    breakers: [smallBreaker({ slidingWindowType: 'TIME_BASED' })],
  }),
  startsAt: 12_000,
  picture: 'window',
  buttons: {
    failSome: {
      label: bilingual(`Send ${BURST} failures`, `发送 ${BURST} 个失败`),
      tone: 'failure',
      action: (at) => send(at, 'failure', { count: BURST }),
    },
  },
  offers: () => ['failSome'],
  caption: ({ breakers: [breaker] }) =>
    afterTrip(breaker) ?? (breaker.window?.totals.failed ? BUCKETS.aging : BUCKETS.clean),
};

export const MINIMUM = {
  empty: bilingual(
    'No calls yet. **How many failures will it take?**',
    '还没有任何调用。**要失败几次才会熔断**？',
  ),
  opened: bilingual(
    '**Five calls are enough to judge,** and all five failed, so it is OPEN.',
    '**凑够 5 次，可以判断了**：5 次全部失败，进入 OPEN。',
  ),
  overtaken: bilingual(
    '**It opened at the fifth failure.** The rest were already on their way, and were counted after that.',
    '**第 5 次失败时就熔断了**。多出来的调用当时已经发出，是之后才记上的。',
  ),
};

export const minimum: Figure = {
  scenario: endless({
    dependencies: [dependency],
    // Recovery is the next figure's subject, so this one stays open.
    breakers: [smallBreaker({ waitDurationInOpenStateMs: DAY_MS })],
  }),
  startsAt: 0,
  picture: 'gate',
  buttons: { failOne },
  offers: () => ['failOne'],
  caption({ breakers: [{ state, readings }] }) {
    const { calls, minimum } = readings[0];
    if (state === 'OPEN') return calls > minimum ? MINIMUM.overtaken : MINIMUM.opened;
    if (calls === 0) return MINIMUM.empty;
    return bilingual(
      `${calls} of ${calls} failed. **That is 100%, and it is still CLOSED:** it needs ${minimum - calls} more to judge.`,
      `${calls} 次调用，${calls} 次失败。**失败率 100%，却还是 CLOSED**：还差 ${minimum - calls} 次才够判断。`,
    );
  },
};
