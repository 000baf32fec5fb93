/** The finding on a timeout of one second, which is the libraries' default. */
import type { ImportedBreaker } from '../../config/imported';
import { formatDuration as time } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import type { TrapContext } from '../traps/context';
import * as runs from '../traps/runs';
import type { Finding } from './finding';
import { oneCall } from './one-call';

const SECOND_MS = 1000;
const LONGER_LIMIT_MS = 3000;

const WHY = {
  written: bilingual(
    'The timeout is set to 1 s, so a healthy call that takes longer fails.',
    '超时设成了 1 s，耗时更长的正常调用也会失败。',
  ),
  timeLimiter: bilingual(
    'Nothing here sets the time limit, so it is the default of 1 s. A healthy call that takes longer fails, however long the client would wait.',
    '这里没有设置限时，用的是默认的 1 s。不管客户端愿意等多久，耗时更长的正常调用都会失败。',
  ),
  // Ribbon's is the only read timeout that an import supposes.
  readTimeout: bilingual(
    'A route to a service has 1 s, unless `ribbon.ReadTimeout` is set for that service or for all. A healthy call that takes longer fails, however long Hystrix would wait.',
    '转发到服务的路由，如果既没有单独也没有全局设置 `ribbon.ReadTimeout`，读超时就是 1 s。不管 Hystrix 愿意等多久，耗时更长的正常调用都会失败。',
  ),
};

export function oneSecondLimit(context: TrapContext, breaker: ImportedBreaker): Finding | null {
  const { origins, secondTimeoutMs = Infinity } = breaker;
  const { timeout } = context.dependency.guards;
  if (timeout?.durationMs !== SECOND_MS) return null;
  const isWritten = 'timeout.durationMs' in origins;
  const latencyMs = 1.5 * SECOND_MS;
  const second = time(secondTimeoutMs);
  const other =
    timeout.kind === 'timeLimiter'
      ? bilingual("the HTTP client's read timeout", '客户端的读超时')
      : bilingual("the library's own time limit", '熔断库自己的限时');
  const asWell =
    secondTimeoutMs < LONGER_LIMIT_MS
      ? bilingual(
          ` Raise ${other.en} too, or it cuts calls off at ${second} instead. The run with the fix supposes that you do.`,
          `${other.zh}也要调大，否则调用会改在 ${second} 被它掐断。演示假定两个都调了。`,
        )
      : bilingual('', '');
  return {
    id: 'oneSecondLimit',
    needsSymptom: isWritten,
    title: bilingual('Calls are cut off at 1 s', '调用在 1 s 时被掐断'),
    why: WHY[isWritten ? 'written' : timeout.kind],
    fix: bilingual(
      `Set it above your slowest normal call, for example to ${time(LONGER_LIMIT_MS)}.${asWell.en}`,
      `把它设得比最慢的正常调用更长，例如 ${time(LONGER_LIMIT_MS)}。${asWell.zh}`,
    ),
    fixes: [{ guards: { timeout: { ...timeout, durationMs: LONGER_LIMIT_MS } } }],
    trouble: { mode: 'slow', latencyMs },
    demonstrate: () => runs.showAt(oneCall(context, { latencyMs }), latencyMs),
  };
}
