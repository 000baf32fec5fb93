import { attemptsOn, type TrapContext } from '../../analysis/traps/context';
import { canOpen, outageRun, showFirst } from '../../analysis/traps/runs';
import type { Advice, LibraryTraps } from '../../analysis/traps/trap';
import { CALL_NOT_PERMITTED } from '../../breaker/exceptions';
import { bilingual } from '../../i18n/text';

function rejectionsRetried(context: TrapContext): Advice | null {
  const { retry } = context.dependency.guards;
  const attempts = attemptsOn(context, { exception: CALL_NOT_PERMITTED });
  if (retry?.placement !== 'aroundBreaker' || attempts === 1 || !canOpen(context)) return null;
  const ignoreExceptions = [...retry.ignoreExceptions, CALL_NOT_PERMITTED];
  return {
    title: bilingual('Rejections are retried', '被拒绝的调用还在重试'),
    why: bilingual(
      `The retry is outside the breaker, as it is by default. While it is OPEN, each call waits through ${attempts} {rejected:rejected} attempts and does not fail fast.`,
      `重试默认在熔断器外层。OPEN 期间，每次调用都要等完 ${attempts} 次{rejected:被拒绝}的尝试，快速失败就失效了。`,
    ),
    fix: bilingual(
      "Put `CallNotPermittedException` on the retry's `ignoreExceptions`.",
      '把 `CallNotPermittedException` 加进重试的 `ignoreExceptions`。',
    ),
    fixes: [{ guards: { retry: { ...retry, ignoreExceptions } } }],
    demonstrate() {
      const refused = new Set<number>();
      return showFirst(outageRun(context), (entry) => {
        if (entry.kind !== 'admission' || entry.admission?.permitted) return false;
        const isRefusedAgain = refused.has(entry.call.number);
        refused.add(entry.call.number);
        return isRefusedAgain;
      });
    },
  };
}

export const traps: LibraryTraps = {
  own: [{ code: 'rejectionsRetried', before: 'backoffUncapped', advise: rejectionsRetried }],
  businessError: {
    fix: bilingual(
      'Throw it unwrapped and put it on `ignoreExceptions`. Never ignore its wrapper, which real outages may share.',
      '把它加进 `ignoreExceptions`，抛出时不要再包一层。不要忽略外层的包装类，真正的故障也可能抛它。',
    ),
    thrownAs: (exception) => ({ exception }),
  },
};
