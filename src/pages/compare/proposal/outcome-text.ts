/** The outcome in one sentence. Each clause is said only where the figures bear it out. */
import {
  outcomeOf,
  repeatsDiffer,
  shareTrend,
  type Trend,
} from '../../../analysis/proposal/outcome';
import type { Sides } from '../../../analysis/proposal/proposal';
import type { UsersGot } from '../../../analysis/users/users-got';
import { countOf, formatDuration, formatPercent } from '../../../i18n/format';
import { bilingual, type Language } from '../../../i18n/text';

/** The proposal's figure, and then the current one. */
type Pair = readonly [proposed: string, current: string];

const words = bilingual(
  {
    halted: 'This run is too large to finish, so it cannot tell whether the proposal helps.',
    noCalls: 'No calls arrive in this run, so it cannot tell whether the proposal helps.',
    identical: (served: string, wait: string) =>
      `In this run the proposal changes nothing for users: ${served} succeed either way, with a mean wait of ${wait}`,
    claims: {
      more: {
        less: 'The proposal serves more users and answers faster',
        same: 'The proposal serves more users',
        more: 'The proposal serves more users, but they wait longer',
      },
      same: {
        less: 'The proposal answers faster and serves about as many users',
        same: 'The proposal serves about as many users, about as fast',
        more: 'The proposal makes users wait longer and serves about as many',
      },
      less: {
        less: 'The proposal answers faster, but serves fewer users',
        same: 'The proposal serves fewer users',
        more: 'The proposal serves fewer users, and they wait longer',
      },
    } satisfies Record<Trend, Record<Trend, string>>,
    served: (claim: string, [to, from]: Pair) => `${claim}: ${to} succeed, against ${from} now`,
    wait: ([to, from]: Pair) => `, with a mean wait of ${to} against ${from}`,
    fallback: ([to, from]: Pair) => `; ${to} get a fallback, against ${from}`,
    repeated: (to: number, from: number) =>
      `; the service repeats work ${countOf(to, 'time')}, against ${from}`,
    noBreaker: (served: string) => `; with no breaker, ${served} succeed`,
    end: '.',
  },
  {
    halted: '这个场景太大，没能跑完，无法判断新方案有没有用。',
    noCalls: '这个场景里没有请求，无法判断新方案有没有用。',
    identical: (served, wait) =>
      `在这个场景里，新方案对用户没有影响：成功率都是 ${served}，平均耗时都是 ${wait}`,
    claims: {
      more: {
        less: '新方案成功率更高，响应也更快',
        same: '新方案成功率更高',
        more: '新方案成功率更高，但用户等得更久',
      },
      same: {
        less: '新方案响应更快，成功率基本不变',
        same: '新方案的成功率和耗时都基本不变',
        more: '新方案让用户等得更久，成功率基本不变',
      },
      less: {
        less: '新方案响应更快，但成功率更低',
        same: '新方案成功率更低',
        more: '新方案成功率更低，用户也等得更久',
      },
    },
    served: (claim, [to, from]) => `${claim}：成功率 ${to}（当前 ${from}）`,
    wait: ([to, from]) => `，平均耗时 ${to}（当前 ${from}）`,
    fallback: ([to, from]) => `；${to} 的请求走了降级（当前 ${from}）`,
    repeated: (to, from) => `；下游重复执行 ${to} 次（当前 ${from} 次）`,
    noBreaker: (served) => `；不加熔断器时成功率为 ${served}`,
    end: '。',
  },
);

/**
 * Writes shares that stand side by side. Whole percents do, unless they would blur a clear
 * difference or make one up. "100%" and "0%" are kept for everybody and nobody.
 */
export function shareWriter(shares: readonly number[]): (share: number) => string {
  const mislead = (one: number, other: number): boolean =>
    shareTrend(one, other) === 'same'
      ? Math.round(100 * one) !== Math.round(100 * other)
      : Math.abs(one - other) < 0.02;
  const isFine = shares.some((one) => shares.some((other) => mislead(one, other)));
  return (share) => {
    const percent = 100 * share;
    if (percent > 99.9 && percent < 100) return '>99.9%';
    if (percent > 0 && percent < 0.1) return '<0.1%';
    return formatPercent(percent, isFine || percent > 99 || percent < 1 ? 1 : 0);
  };
}

export function outcomeSentence(got: Sides<UsersGot>, language: Language): string {
  const text = words[language];
  const { current, proposed, noBreaker } = got;
  const outcome = outcomeOf(current, proposed);
  if (outcome.kind === 'halted' || outcome.kind === 'noCalls') return text[outcome.kind];

  const served = shareWriter([current.served, proposed.served, noBreaker.served]);
  const fallback = shareWriter([current.fallback, proposed.fallback]);
  const clauses: string[] = [];
  if (outcome.kind === 'compared') {
    const claim = text.claims[outcome.served][outcome.wait];
    clauses.push(text.served(claim, [served(proposed.served), served(current.served)]));
    if (outcome.wait !== 'same') {
      clauses.push(text.wait([formatDuration(proposed.waitMs), formatDuration(current.waitMs)]));
    }
    if (outcome.fallback !== 'same') {
      clauses.push(text.fallback([fallback(proposed.fallback), fallback(current.fallback)]));
    }
  } else {
    clauses.push(text.identical(served(current.served), formatDuration(current.waitMs)));
  }
  // This is often all that a change to a retry is for, and no user's answer shows it.
  if (repeatsDiffer(current, proposed)) {
    clauses.push(text.repeated(proposed.repeated, current.repeated));
  }
  const best = Math.max(current.served, proposed.served);
  if (!noBreaker.halted && shareTrend(best, noBreaker.served) === 'more') {
    clauses.push(text.noBreaker(served(noBreaker.served)));
  }
  return clauses.join('') + text.end;
}
