import { bilingual } from '../../../i18n/text';
import { send } from '../../../scenario/draft';
import { steady } from '../../../scenario/presets/building-blocks';
import { SENTINEL } from '../../sources/other-libraries';
import { remedyOf, type Incident, type Outage } from '../incident';
import { STAYS_CLOSED } from '../outage';

const config = { grade: 2, count: 5, timeWindow: 80, minRequestAmount: 5 };
const meant = { count: 4, timeWindow: 10, statIntervalMs: 80_000 };

function errorsAt(seconds: readonly number[]): Outage {
  const [first, , , , fifth] = seconds;
  return {
    sickAt: fifth * 1000,
    healedAt: fifth * 1000,
    story: bilingual(
      `Five errors, from ${first} s to ${fifth} s.`,
      `${first} s 到 ${fifth} s 之间出现 5 次异常。`,
    ),
    draft: {
      durationMs: 160_000,
      dependencies: [{ traffic: steady(0.5), service: { latencyMs: 800 } }],
      actions: seconds.map((second) => send(second * 1000, 'failure')),
    },
  };
}

const FILE = `\
[
  {
    "resource": "invoices",
    "grade": 2,
    "count": 5,
    "timeWindow": 80,
    "minRequestAmount": 5
  }
]
`;

export const incident: Incident = {
  id: 'five-in-eighty',
  lesson: 'sentinel',
  sources: [SENTINEL.rule, SENTINEL.breaker, SENTINEL.errorBreaker, SENTINEL.leapArray],
  file: { name: 'degrade-rules.json', text: FILE },
  start: remedyOf('sentinel', 'invoices', config),
  fix: remedyOf('sentinel', 'invoices', { ...config, ...meant }),
  outages: [
    errorsAt([11, 25, 41, 55, 71]),
    errorsAt([21, 23, 25, 27, 29]),
    errorsAt([3, 21, 41, 61, 79]),
  ],
  healthy: errorsAt([11, 25, 41, 55, 93]),
  reported: 0,
  goals: [
    { when: 'sick', kind: 'opensWithin', ms: 2000, of: 'fifthError' },
    { when: 'sick', kind: 'staysOpen', ms: 10_000 },
    { when: 'sick', kind: 'closesWithin', ms: 20_000, of: 'fifthError' },
    STAYS_CLOSED,
  ],
  text: bilingual(
    {
      title: 'Sentinel misses “five errors in 80 s”',
      symptom:
        'The rule was meant to say: on the fifth error in 80 s, break for 10 s. Five errors came in about a minute, and nothing happened.',
      hints: [
        'Watch the error count. For how long does it remember an error?',
        '`timeWindow` is not the counting window. Which field is?',
        'There is a second mistake: Sentinel must exceed `count`, not reach it.',
      ],
      cause:
        'There were two mistakes. `timeWindow` is how many seconds it stays open; the counting period is `statIntervalMs`, which was left at 1 s. And `count: 5` opens on the sixth error, so the fifth needs `count: 4`. Even now the 80 s is one fixed bucket: errors on either side of its edge are not added up.',
      takeaway:
        'In Sentinel, `timeWindow` is the wait, `statIntervalMs` is the window, and `count` must be exceeded.',
    },
    {
      title: '“80 秒内 5 次异常”，Sentinel 没反应',
      symptom:
        '这条规则的本意是“80 s 内出现第 5 次异常，就熔断 10 s”。一分钟左右出现了 5 次异常，却什么也没发生。',
      hints: [
        '盯着异常数看：一次异常能被记住多久？',
        '`timeWindow` 不是统计窗口。哪个字段才是？',
        '还有第二处错误：Sentinel 要求超过 `count`，而不是达到。',
      ],
      cause:
        '错了两处。`timeWindow` 是熔断时长（秒），统计时长是 `statIntervalMs`，它还是默认的 1 s。另外 `count: 5` 要到第 6 次异常才熔断，想在第 5 次熔断得写 `count: 4`。即使改对了，这 80 s 也只是一个固定的桶，跨过桶边界的异常不会累加。',
      takeaway:
        'Sentinel 里 `timeWindow` 是熔断时长，`statIntervalMs` 才是统计时长；异常数要超过 `count` 才熔断，等于还不够。',
    },
  ),
};
