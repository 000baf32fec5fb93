import { formatDuration } from '../../i18n/format';
import { bilingual } from '../../i18n/text';
import type { Miss } from './lesson';
import type { Observed } from './observed';

/** The replies to a reader who is bringing an open breaker back by hand. */
export const STILL_OPEN: readonly Miss<Observed>[] = [
  {
    when: (run) => run.state() === 'OPEN' && run.t < run.breaker().until,
    facts: (run) => ({ left: formatDuration(run.breaker().until - run.t) }),
    reply: bilingual(
      'It is OPEN for {left} more, and rejects every call until then.',
      '冷却还剩 {left}，在这之前调用都会被拒绝。',
    ),
  },
  {
    when: (run) => run.state() === 'OPEN',
    reply: bilingual(
      'The wait is over, but it takes a call to start the probing.',
      '冷却已经结束，但要有调用进来才会开始探测。',
    ),
  },
];
