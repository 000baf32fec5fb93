/**
 * The one wording of every reason, for the stage, the log, Compare and the drills.
 * `sentences.ts` puts the pieces together. They are in the markup of `viz/markup.ts`, and
 * `[is|was]` is a choice of tense: the present, then the past.
 */
import type { State } from '../breaker/states';
import type { Reading } from '../breaker/reasons';
import type { ServiceMode } from '../scenario/scenario';
import { countOf, formatNumber } from './format';
import { formatChance, formatThreshold, formatValue } from './readings';
import { inTense } from './tense';
import { bilingual } from './text';

type ProbesSoFar = Pick<Reading, 'calls' | 'minimum' | 'allMustPass'>;

function counted({ measure, count, calls }: Reading): string {
  return `${formatNumber(count)} of ${formatNumber(calls)} ${measure === 'slowRate' ? 'slow' : 'failed'}`;
}

function measured(reading: Reading): string {
  if (reading.measure === 'errorCount') return `**${countOf(reading.count, 'error')}**`;
  if (reading.measure === 'streak') return `A streak of **${countOf(reading.count, 'failure')}**`;
  return `**${counted(reading)} = ${formatValue(reading)}**`;
}

function compared(reading: Reading): string {
  const [over, under] = reading.inclusive
    ? ['[reaches|reached]', '[is|was] under']
    : ['[is|was] above', '[is|was] not above'];
  return `${measured(reading)} ${reading.crossed ? over : under} ${formatThreshold(reading)}`;
}

function probesJudged(reading: Reading | null): string {
  if (!reading || (reading.allMustPass && reading.calls === 1))
    return 'One result [decides|decided]';
  if (reading.allMustPass) return `All **${reading.calls} probes** succeeded`;
  return `Of the probes, ${compared(reading)}`;
}

function threw(exception?: string): string {
  return exception ? `threw \`${exception}\`` : 'threw an exception';
}

function threwInChinese(exception?: string): string {
  return exception ? `抛出 \`${exception}\`` : '抛出异常';
}

function measuredInChinese(reading: Reading): string {
  const { measure, count, calls } = reading;
  if (measure === 'errorCount') return `**异常数 ${formatNumber(count)}**`;
  if (measure === 'streak') return `**连续失败 ${formatNumber(count)} 次**`;
  const kind = measure === 'slowRate' ? '慢调用比例' : '失败率';
  return `**${kind} ${formatNumber(count)}/${formatNumber(calls)} = ${formatValue(reading)}**`;
}

function comparedInChinese(reading: Reading): string {
  const [over, under] = reading.inclusive ? ['达到', '低于'] : ['超过', '没有超过'];
  return `${measuredInChinese(reading)}，${reading.crossed ? over : under}阈值 ${formatThreshold(reading)}`;
}

function probesJudgedInChinese(reading: Reading | null): string {
  if (!reading || (reading.allMustPass && reading.calls === 1)) return '一个结果就能定论';
  if (reading.allMustPass) return `发出的 **${reading.calls} 个探测请求**全部成功`;
  return `探测请求的${comparedInChinese(reading)}`;
}

export const sentenceWords = bilingual(
  {
    join: (parts: string[]): string => parts.filter(Boolean).join(' '),
    at: (time: string, sentence: string): string => `At ${time}: ${inTense(sentence, 'past')}`,
    state: (state: State): string => `It is ${state}.`,
    counts: (reading: Reading): string => `${counted(reading)}.`,
    recentCall: 'A recent call',
    nextCall: 'The next call',
    call: (number: number, attempt: number): string =>
      attempt > 1 ? `Call ${number} (attempt ${attempt})` : `Call ${number}`,

    admission: {
      none: (call: string): string => `${call} [goes|went] on, with no breaker to stop it.`,
      closed: (call: string): string =>
        `${call} [passes|passed], because the breaker [is|was] CLOSED.`,
      unguarded: (call: string): string =>
        `${call} [passes|passed]: in [this|that] state nothing is rejected.`,
      forcedClosed: (call: string): string =>
        `${call} [passes|passed] because of \`forceClosed\`, though the circuit beneath [is|was] OPEN.`,
      trial: (call: string): string =>
        `The sleep window [is|was] over. ${call} [is|was] the one {probe:trial}; the breaker [stays|stayed] OPEN and the next sleep window [starts now|started then].`,
      hangs: 'It **[hangs|hung]**, and a breaker counts a call only when it returns.',
      waitOver:
        'The wait [is|was] over and a call [has arrived|arrived], so the breaker [moves|moved] to HALF_OPEN.',
      probe: (call: string, left: number): string =>
        `${call} [is|was] a {probe:probe} and [takes|took] a permit[:|, with] **${left} left**[| then].`,
      waiting: (call: string, remaining: string): string =>
        `${call} [is|was] {rejected:rejected} at once and never [reaches|reached] the service: [the breaker is OPEN for **${remaining}** more|the breaker was OPEN, with **${remaining}** to go then].`,
      atWaitEnd: (call: string): string =>
        `${call} [is|was] {rejected:rejected}: it came exactly at the end of the wait, and only a later call [may|could] pass.`,
      noPermit: (call: string, permits: number): string =>
        `${call} [is|was] {rejected:rejected}: the breaker [is|was] HALF_OPEN and ${permits === 1 ? 'its **one probe** [is|was] out' : `all **${permits} permits** [are|were] taken`}.`,
      forcedOpen: (call: string): string =>
        `${call} [is|was] {rejected:rejected}: the breaker [is|was] forced open.`,
      unthrottled: (call: string): string =>
        `${call} [passes|passed]: nothing [is|was] being dropped.`,
      forcedPass: (call: string): string =>
        `${call} [passes|passed] without a draw: no call [has|had] won one, or been forced through, for over **1 s**.`,
      spared: (call: string, chance: string): string =>
        `${call} [passes|passed], with a chance of **${chance}** of being dropped.`,
      dropped: (call: string, chance: string): string =>
        `${call} [is|was] {rejected:dropped}, at a chance of **${chance}**. A drop counts as a request too.`,
      trippedNow: (call: string, reading: Reading): string =>
        `In the snapshot, ${compared(reading)}, so the breaker [goes|went] OPEN as a call [arrives|arrived]. ${call} [is|was] {rejected:rejected}.`,
    },

    result: {
      succeeded: '{success:succeeded}',
      failed: '{failure:failed}',
      slow: (duration: string): string => `was {slow:slow} (${duration})`,
      slowFailure: (duration: string): string => `{failure:failed} {slow:slowly} (${duration})`,
      timeout: (duration: string): string => `{failure:timed out} (${duration} in all)`,
      bulkhead: 'was {rejected:rejected} by the full bulkhead',
      rateLimiter: 'was {rejected:rejected} by the rate limiter',
      asFailure: ', so it counts as a {failure:failure}',
      returnedError: 'returned a 5xx but threw nothing, so it counts as a {success:success}',
      notOnRecordList: (thrown?: string): string =>
        `${threw(thrown)}, which is not on \`recordExceptions\`, so it counts as a {success:success}`,
      onlyDuration: 'failed, but not slowly, which this strategy counts as a {success:success}',
      ignoreList: (thrown?: string): string =>
        `${threw(thrown)}, which \`ignoreExceptions\` matches, so it is {ignored:ignored}`,
      badRequest: 'was a bad request, so it is {ignored:ignored}',
      excluded: 'was cancelled, which `IsExcluded` matches, so it is {ignored:excluded}',
      filled: (slot: number): string => ` and took slot ${slot}`,
      overwrote: (slot: number, failed: boolean): string =>
        ` and overwrote a ${failed ? 'failure' : 'success'} in slot ${slot}`,
      sentence: (call: string, what: string): string => `${call} ${what}.`,
    },

    verdict: {
      none: 'No breaker is counting.',
      unheard: 'The retry is inside the breaker, which hears only of the last attempt.',
      ignored: 'It is neither a success nor a failure.',
      notRecorded: 'In [this|that] state nothing is recorded.',
      belowMinimum: ({ calls, minimum }: Reading): string =>
        `The window [holds|held] only **${calls} of the ${minimum}** calls needed, so nothing [is|was] judged and the breaker [stays|stayed] CLOSED.`,
      underThreshold: (reading: Reading): string =>
        `${compared(reading)}, so the breaker [stays|stayed] CLOSED.`,
      tripped: (reading: Reading, wait: string): string =>
        `${compared(reading)}, ${reading.measure === 'streak' ? '' : `and the minimum of ${reading.minimum} [is|was] met, `}so the breaker [goes|went] OPEN for ${wait}.`,
      lateWhileOpen:
        'It [is|was] counted, but nothing [is|was] judged while the breaker [is|was] OPEN.',
      metricsOnly: (reading: Reading): string =>
        `[|By then ]${measured(reading)}, but METRICS_ONLY never opens.`,
      awaitingProbes: ({ calls, minimum, allMustPass }: ProbesSoFar): string => {
        if (minimum === 1) return 'The next result [decides|was to decide].';
        return allMustPass
          ? `**${calls} of ${minimum}** probes [have|had] succeeded. All must, and one failure reopens it.`
          : `**${calls} of ${minimum}** probe results [are|were] in; the verdict [waits|waited] for the rest.`;
      },
      probesPassed: (reading: Reading | null): string =>
        `${probesJudged(reading)}, so the breaker [is|was] CLOSED again, with an empty window.`,
      probesFailed: (reading: Reading | null, wait: string): string =>
        `${reading ? probesJudged(reading) : 'One bad probe [is|was] enough'}, so the breaker [goes|went] back to OPEN for ${wait}.`,
      noStreak: 'A success [puts|put] the streak of failures at **0**.',
      notAsked: (reading: Reading): string =>
        `${compared(reading)}, but the rule is asked only after a failure, so the breaker [stays|stayed] CLOSED.`,
      oldGeneration:
        'It was let in during an earlier **generation**, so its result [is|was] discarded.',
      bucketGone:
        'The bucket that admitted it [has|had] expired, so its result [is|was] discarded.',
      resultEndsWait:
        'Its return [finds|found] the wait over, so the breaker [moves|moved] to HALF_OPEN.',
      weighed: ({ count, calls, value }: Reading): string =>
        `Of ${countOf(calls, 'recent request')}, **${formatNumber(calls - count)}** succeeded${value > 0 ? `, so the chance of dropping a call [is|was] **${formatChance(value)}**` : '. Too few failed for a call to be dropped'}.`,
      awaitingSnapshot: 'It [goes|went] into the newest bucket, unseen until the next snapshot.',
      successCloses:
        '[Any|This] success while OPEN [makes|made] the breaker CLOSED and [empties|emptied] its buckets.',
    },

    timer: {
      waitOver:
        'The wait [is|was] over, and the timer [moves|moved] the breaker to HALF_OPEN by itself.',
      deadline: (wait: string): string =>
        `The probes gave no verdict before the half-open deadline, so the breaker [goes|went] back to OPEN for ${wait}.`,
      snapshot: (reading: Reading): string =>
        `[A new snapshot|The snapshot then]: ${measured(reading)}. The breaker reads it only when a call arrives.`,
    },

    shed: {
      deadline: (call: string): string =>
        `${call} [is|was] dropped: its deadline [has|had] passed.`,
      threads: (call: string): string =>
        `${call} [is|was] {rejected:rejected}: every caller thread [is|was] busy and the queue [is|was] full.`,
      rateLimiter: (call: string, lack: string): string =>
        `${call} [is|was] {rejected:rejected} at the way in: the rate limiter [has|had] no ${lack}. The breaker never [sees|saw] it.`,
      lack: { fixedWindow: 'permit', tokenBucket: 'token', leakyBucket: 'room' },
    },
    retry: (wait: string): string =>
      `[The call will be tried again in ${wait}|A retry was set for ${wait} later].`,
    fallback: {
      error: (): string => 'The fallback [tells|told] the user plainly that it failed.',
      empty: (): string => 'The fallback [answers|answered] with an empty result.',
      cache: (age: string): string =>
        `The fallback [answers|answered] from the cache, **${age}** old.`,
      cacheMiss: (): string => 'The cache [is|was] empty, so the user [gets|got] an error.',
      queue: (): string => 'The fallback [queues|queued] the job for later.',
      dependency: (): string => 'The fallback [calls|called] another dependency.',
      fake: (): string => 'The fallback **[fakes|faked] a success**: confirmed, but never made.',
    },

    action: {
      service: {
        healthy: 'The service [is healthy now|turned healthy]',
        flaky: 'The service [is flaky now|turned flaky]',
        slow: 'The service [is slow now|turned slow]',
        down: 'The service [is down now|went down]',
        hanging: 'The service [hangs now: new calls never return|began to hang]',
      } satisfies Record<ServiceMode, string>,
      failing: (percent: string): string => `**${percent}** of calls [fail|failed]`,
      taking: (latency: string): string => `a typical call [takes|took] **${latency}**`,
      withFigures: (lead: string, figures: string[]): string =>
        figures.length > 0 ? `${lead}: ${figures.join(', and ')}.` : `${lead}.`,
      unaware: 'A breaker learns that only from the calls it lets through.',
      onHost: (host: number): string => `On host ${host} alone:`,
      trafficOff: 'The traffic [stops|stopped].',
      traffic: (perSecond: string): string =>
        `The traffic [is now|changed to] **${perSecond}** calls a second.`,
      operate: (to: State): string => `An operator [moves|moved] the breaker to ${to}.`,
      pushRule:
        'A changed rule [is|was] pushed. Sentinel [builds|built] a new breaker, CLOSED and empty.',
      restart: (instance: number): string => `Instance ${instance} [restarts|restarted].`,
      newBreaker: 'A new process [starts|started] CLOSED, with an empty window.',
      newCounts: 'A new process [starts|started] with empty buckets, and so with no calls dropped.',
      sameRule:
        'The pushed rule [changes|changed] nothing, so the breaker [stays as it is|stayed as it was].',
      cannotPushRule: 'Only Sentinel takes a pushed rule, so nothing [changes|changed].',
      refused: (to: State): string =>
        `Resilience4j [refuses|refused] a move to ${to} from [this|that] state.`,
      cannotOperate: 'Only Resilience4j can be moved by hand, so nothing [changes|changed].',
    },

    standing: {
      idle: 'No call has been made yet.',
      waitOver:
        'The wait is over, but the breaker stays OPEN: it has no timer, and **only the next call** can move it on.',
      waitOverUntilUsed:
        'The wait is over, but the breaker stays OPEN: it has no timer, and moves on only **when it is next used**.',
      waiting: (remaining: string): string =>
        `The breaker is OPEN for **${remaining}** more, and every call is {rejected:rejected} at once.`,
      closed: (reading: Reading): string => `${compared(reading)}, so the breaker is CLOSED.`,
      quiet: 'No call has been made lately.',
      oneMore: 'One more failure opens it.',
      lateSince: 'Late results have changed the count since.',
      expiredSince: 'Older calls have left the window since.',
      callsSince: 'Later calls have changed the count since.',
      moreSince: 'More results have come in since.',
    },
  },
  {
    join: (parts) => parts.join(''),
    // The past form adds “当时”, which would repeat the time.
    at: (time, sentence) => `${time} 时：${inTense(sentence, 'present')}`,
    state: (state) => `状态是 ${state}。`,
    counts: ({ measure, count, calls }) =>
      `${calls} 次中 ${count} 次${measure === 'slowRate' ? '慢调用' : '失败'}。`,
    recentCall: '此前的一次调用',
    nextCall: '随后到达的请求',
    call: (number, attempt) =>
      attempt > 1 ? `第 ${number} 次调用的第 ${attempt} 次尝试` : `第 ${number} 次调用`,

    admission: {
      none: (call) => `${call}继续往前：这里没有熔断器拦它。`,
      closed: (call) => `熔断器[|当时]是 CLOSED，${call}放行。`,
      unguarded: (call) => `${call}放行：[这个|当时的]状态不拒绝任何请求。`,
      forcedClosed: (call) =>
        `设置了 \`forceClosed\`，${call}照常放行，尽管底层状态[|当时]是 OPEN。`,
      trial: (call) =>
        `休眠窗口结束，${call}是唯一的{probe:试探请求}。[|当时]状态仍是 OPEN，下一个休眠窗口从[此刻|那一刻]算起。`,
      hangs: '它**卡住了**，而调用不返回，熔断器就不会统计它。',
      waitOver: '[|当时]冷却已结束，又有请求到达，于是进入 HALF_OPEN。',
      probe: (call, left) =>
        `${call}是{probe:探测请求}，占用一个名额，[|当时]**还剩 ${left} 个**。`,
      waiting: (call, remaining) =>
        `${call}被直接{rejected:拒绝}，没有发往下游：[OPEN 还要持续|当时 OPEN 还剩] **${remaining}**。`,
      atWaitEnd: (call) =>
        `${call}被{rejected:拒绝}：它恰好在冷却结束那一刻到达，再晚一点才能通过。`,
      noPermit: (call, permits) =>
        `${call}被{rejected:拒绝}：[当前|当时]是 HALF_OPEN，${permits === 1 ? '**唯一的探测请求**还没回来' : `**${permits} 个探测名额**都已用完`}。`,
      forcedOpen: (call) => `${call}被{rejected:拒绝}：[|当时]熔断器被强制打开。`,
      unthrottled: (call) => `${call}放行：[现在|当时]不丢弃任何请求。`,
      forcedPass: (call) => `${call}被强制放行：距上一次抽中或强制放行已超过 **1 s**。`,
      spared: (call, chance) => `${call}到达时丢弃概率是 **${chance}**，它被放行了。`,
      dropped: (call, chance) =>
        `${call}到达时丢弃概率是 **${chance}**，它被{rejected:丢弃}了。被丢弃的也计入请求数。`,
      trippedNow: (call, reading) =>
        `[|当时的]快照里${comparedInChinese(reading)}，请求一到就触发熔断，进入 OPEN。${call}被{rejected:拒绝}。`,
    },

    result: {
      succeeded: '{success:成功}',
      failed: '{failure:失败}',
      slow: (duration) => `是{slow:慢调用}（${duration}）`,
      slowFailure: (duration) => `{failure:失败}，而且是{slow:慢调用}（${duration}）`,
      timeout: (duration) => `{failure:超时}（共耗时 ${duration}）`,
      bulkhead: '因舱壁已满被{rejected:拒绝}',
      rateLimiter: '被限流器{rejected:拒绝}',
      asFailure: '，算作{failure:失败}',
      returnedError: '返回了 5xx 但没有抛异常，所以算作{success:成功}',
      notOnRecordList: (thrown) =>
        `${threwInChinese(thrown)}，它不在 \`recordExceptions\` 里，所以算作{success:成功}`,
      onlyDuration: '出错了但并不慢，在这种策略下算作{success:成功}',
      ignoreList: (thrown) =>
        `${threwInChinese(thrown)}，命中 \`ignoreExceptions\`，被{ignored:忽略}`,
      badRequest: '属于错误请求（bad request），被{ignored:忽略}',
      excluded: '被取消了，命中 `IsExcluded`，被{ignored:排除}',
      filled: (slot) => `，写入槽位 ${slot}`,
      overwrote: (slot, failed) => `，覆盖了槽位 ${slot} 里的一次${failed ? '失败' : '成功'}`,
      sentence: (call, what) => `${call}${what}。`,
    },

    verdict: {
      none: '没有熔断器在统计。',
      unheard: '重试在熔断器内层，熔断器只统计最后一次尝试。',
      ignored: '它既不算成功，也不算失败。',
      notRecorded: '[这个|当时的]状态下不做任何统计。',
      belowMinimum: ({ calls, minimum }) =>
        `最小调用数是 ${minimum}，**[现在|当时]只有 ${calls} 次**，不做判断，保持 CLOSED。`,
      underThreshold: (reading) => `[|当时]${comparedInChinese(reading)}，保持 CLOSED。`,
      tripped: (reading, wait) =>
        `[|当时]${comparedInChinese(reading)}${reading.measure === 'streak' ? '' : `，且已满足最小调用数 ${reading.minimum}`}，触发熔断：OPEN ${wait}。`,
      lateWhileOpen: '结果照样计入，但 OPEN 期间不做判断。',
      metricsOnly: (reading) =>
        `[|当时]${measuredInChinese(reading)}，但 METRICS_ONLY 永远不会熔断。`,
      awaitingProbes: ({ calls, minimum, allMustPass }) => {
        if (minimum === 1) return '下一个结果就能定论。';
        return allMustPass
          ? `[|当时]探测已成功 **${calls}/${minimum}**。全部成功才恢复，失败一次就回到 OPEN。`
          : `[|当时]探测结果已回来 **${calls}/${minimum}**，凑齐后才下结论。`;
      },
      probesPassed: (reading) =>
        `[|当时]${probesJudgedInChinese(reading)}，恢复为 CLOSED，窗口清空。`,
      probesFailed: (reading, wait) =>
        `[|当时]${reading ? probesJudgedInChinese(reading) : '有一次探测没通过'}，回到 OPEN，[再等|冷却] ${wait}。`,
      noStreak: '一次成功就让连续失败数**归零**。',
      notAsked: (reading) =>
        `[|当时]${comparedInChinese(reading)}，但只有失败之后才会判断，保持 CLOSED。`,
      oldGeneration: '它是在更早的一**代**（generation）放行的，结果作废。',
      bucketGone: '放行它的那个桶已经过期，结果作废。',
      resultEndsWait: '它返回时冷却已结束，于是进入 HALF_OPEN。',
      weighed: ({ count, calls, value }) =>
        `[|当时]最近 ${formatNumber(calls)} 次请求中成功 **${formatNumber(calls - count)}** 次，${value > 0 ? `丢弃概率为 **${formatChance(value)}**` : '失败还不够多，不会丢弃'}。`,
      awaitingSnapshot: '它[记入|记入了当时]最新的桶，要等下一次快照，熔断器才看得到。',
      successCloses: 'OPEN 期间只要有一次成功，就恢复为 CLOSED 并清空所有桶。',
    },

    timer: {
      waitOver: '[|当时]冷却结束，定时器自动把熔断器切到 HALF_OPEN。',
      deadline: (wait) => `[|当时]半开时限已到，探测还没有结论，回到 OPEN，[再等|冷却] ${wait}。`,
      snapshot: (reading) =>
        `[新|当时的]快照：${measuredInChinese(reading)}。有请求到达时，熔断器才会去读它。`,
    },

    shed: {
      deadline: (call) => `${call}已过截止时间，直接丢弃。`,
      threads: (call) => `${call}被{rejected:拒绝}：[|当时]调用方线程全忙，队列也满了。`,
      rateLimiter: (call, lack) =>
        `${lack}，${call}在入口被限流器{rejected:拒绝}，熔断器根本看不到它。`,
      lack: { fixedWindow: '许可用完', tokenBucket: '令牌用完', leakyBucket: '漏桶已满' },
    },
    retry: (wait) => `这次调用[将在 |当时安排在 ]${wait} 后重试。`,
    fallback: {
      error: () => '降级：明确告诉用户失败了。',
      empty: () => '降级：返回空结果。',
      cache: (age) => `降级：[返回|当时返回了] **${age}** 前的缓存。`,
      cacheMiss: () => '[|当时]缓存是空的，用户只能收到错误。',
      queue: () => '降级：任务入队，稍后处理。',
      dependency: () => '降级：改调另一个下游。',
      fake: () => '降级**伪造了成功**：用户收到确认，实际并没有执行。',
    },

    action: {
      service: {
        healthy: '下游[现在|当时]是健康的',
        flaky: '[|当时]下游开始时好时坏',
        slow: '[|当时]下游变慢了',
        down: '[|当时]下游宕机了',
        hanging: '[|当时]下游卡死了：新的调用永远不会返回',
      },
      failing: (percent) => `出错率 **${percent}**`,
      taking: (latency) => `一次调用通常要 **${latency}**`,
      withFigures: (lead, figures) =>
        figures.length > 0 ? `${lead}：${figures.join('，')}。` : `${lead}。`,
      unaware: '熔断器只能从放行的调用里得知这一点。',
      trafficOff: '[|当时]流量停止。',
      traffic: (perSecond) => `[|当时]流量变为每秒 **${perSecond}** 次。`,
      operate: (to) => `[|当时]运维手动把熔断器切到 ${to}。`,
      pushRule: '推送了新规则。Sentinel [会新建|当时新建了]一个熔断器：CLOSED，统计清零。',
      restart: (instance) => `实例 ${instance} 重启了。`,
      newBreaker: '新进程的熔断器从 CLOSED 开始，窗口[是|当时是]空的。',
      newCounts: '新进程的桶[是|当时是]空的，所以不丢弃请求。',
      sameRule: '推送的规则没有带来变化，熔断器保持原样。',
      cannotPushRule: '只有 Sentinel 能推送规则，这里什么也没变。',
      refused: (to) => `Resilience4j 不允许从[当前|当时的]状态切到 ${to}。`,
      onHost: (host) => `仅节点 ${host}：`,
      cannotOperate: '只有 Resilience4j 能手动切换状态，这里什么也没变。',
    },

    standing: {
      idle: '还没有任何调用。',
      waitOver: '冷却已结束，但状态仍是 OPEN：这里没有定时器，**要等下一个请求到达**才会变化。',
      waitOverUntilUsed: '冷却已结束，但状态仍是 OPEN：这里没有定时器，**下次用到它时**才会变化。',
      waiting: (remaining) =>
        `OPEN 还要持续 **${remaining}**，期间所有调用都被直接{rejected:拒绝}。`,
      closed: (reading) => `${comparedInChinese(reading)}，状态是 CLOSED。`,
      quiet: '最近没有调用。',
      oneMore: '再失败一次就会熔断。',
      expiredSince: '较早的调用现已滑出窗口。',
      moreSince: '之后又统计了新的调用。',
      lateSince: '熔断前发出的请求陆续返回，计数有变化。',
      callsSince: '之后到达的请求又改变了计数。',
    },
  },
);
export type SentenceWords = (typeof sentenceWords)['en'];
