import { shareSlowerThan } from '../../analysis/traps/chance';
import {
  countedBusinessClass,
  guardRate,
  rateOf,
  type TrapContext,
} from '../../analysis/traps/context';
import { ampleMs } from '../../analysis/traps/fix';
import { carryingSurge } from '../../analysis/traps/opens-wrongly';
import * as runs from '../../analysis/traps/runs';
import type { Advice, LibraryTraps } from '../../analysis/traps/trap';
import { simpleName } from '../../breaker/exceptions';
import { bilingual } from '../../i18n/text';
import { setService } from '../../scenario/draft';

/** In thinner traffic the forced pass lets most calls through. */
const LEAST_RATE_SHOWN = 5;

/** Drops begin when a third of the calls fail. This leaves room for the five that are let off. */
const THROTTLED_SHARE = 0.45;
const LEAST_RATE_THROTTLED = 2;

const isDrop: runs.Matcher = (entry) =>
  entry.kind === 'admission' && entry.admission?.rule === 'dropped';

function guardsThrottle(context: TrapContext): Advice | null {
  const { dependency } = context;
  const { service, guards } = dependency;
  const perSecond = rateOf(dependency);
  const timesOut =
    shareSlowerThan(service, guards.timeout?.durationMs ?? Infinity) > THROTTLED_SHARE;
  const refusedShare = 1 - guardRate(guards, service.latencyMs).perSecond / perSecond;
  if (perSecond < LEAST_RATE_THROTTLED || !(timesOut || refusedShare > THROTTLED_SHARE))
    return null;
  const timeout = guards.timeout && { ...guards.timeout, durationMs: ampleMs(context) };
  return {
    title: bilingual('Your own guard gets calls dropped', '自己的防护会引发丢弃'),
    why: timesOut
      ? bilingual(
          'The timeout cuts off normal calls. They count as {failure:failures}, so calls to a healthy service are {rejected:dropped}.',
          '正常的调用也会超时，并被算作{failure:失败}，于是发往健康下游的调用也会{rejected:被丢弃}。',
        )
      : bilingual(
          'A guard inside the breaker is too small for this traffic. Its rejections count as {failure:failures}, so calls to a healthy service are {rejected:dropped}.',
          '熔断器里层的防护容纳不了当前的流量。它的拒绝被算作{failure:失败}，于是发往健康下游的调用也会{rejected:被丢弃}。',
        ),
    fix: bilingual(
      'Set the timeout above normal latency, and size your guards for five times this traffic.',
      '把超时设得高于正常耗时，并按当前流量的五倍设置各项防护的容量。',
    ),
    fixes: [{ guards: { ...carryingSurge(context).guards, ...(timesOut && { timeout }) } }],
    demonstrate: () => runs.showFirst(runs.runWith(context, dependency, []), isDrop),
  };
}

function businessErrorsThrottle(context: TrapContext): Advice | null {
  const { faults } = context.dependency.service;
  const classes = faults.map((fault) => countedBusinessClass(context, fault));
  const place = classes.findIndex(Boolean);
  if (place < 0) return null;
  const name = simpleName(classes[place] as string);
  const accepted = faults.map((fault, at) =>
    classes[at] ? { exception: null, weight: fault.weight } : fault,
  );
  return {
    title: bilingual('Business errors count as failures', '业务异常被算作失败'),
    why: bilingual(
      `\`${name}\` is a healthy service saying no. A rush of them gets everybody’s calls {rejected:dropped}.`,
      `\`${name}\` 只是健康的下游在说“不行”。这类错误一多，所有人的调用都可能{rejected:被丢弃}。`,
    ),
    fix: bilingual(
      'Call through `DoWithAcceptable`, and accept that error.',
      '改用 `DoWithAcceptable`，把这种错误判为可接受。',
    ),
    fixes: [{ service: { faults: accepted } }],
    demonstrate() {
      const rush = { errorPercent: 100, faults: [faults[place]] };
      const perSecond = Math.max(LEAST_RATE_SHOWN, runs.unrefusedRate(context));
      const run = runs.healthyRun(context, perSecond, setService(runs.LEAD_IN_MS, 'healthy', rush));
      return runs.showFirst(run, isDrop);
    },
  };
}

export const traps: LibraryTraps = {
  own: [
    { code: 'guardsThrottle', before: 'hairTrigger', advise: guardsThrottle },
    { code: 'businessErrorsThrottle', before: 'hairTrigger', advise: businessErrorsThrottle },
  ],
};
