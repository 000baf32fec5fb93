/** The words for the system around the breaker: the flow's, and those that load on demand. */
import type { FaultKind } from '../scenario/faults';
import { flowText } from './flow/text';
import { countOf } from '../i18n/format';
import { bilingual } from '../i18n/text';

export const systemText = bilingual(
  {
    ...flowText.en,
    guards: {
      timeLimiter: (limit: string): string => `Timeout ${limit}`,
      readTimeout: (limit: string): string => `Read timeout ${limit}`,
      timedOut: (count: number): string => `${count} timed out`,
      abandoned: (count: number): string => `${count} held after a timeout`,
      semaphore: (busy: number, size: number): string => `Semaphore ${busy}/${size}`,
      threadPool: (busy: number, size: number): string => `Own pool ${busy}/${size}`,
      waiting: (count: number): string => `${count} waiting`,
      refused: (count: number): string => `${count}\u00a0rejected here`,
      fixedWindow: (left: number, limit: number): string => `Limiter ${left}/${limit} left`,
      tokenBucket: (left: number, size: number): string => `Token bucket ${left}/${size} left`,
      leakyBucket: (held: number, size: number): string => `Leaky bucket ${held}/${size} waiting`,
      retry: (attempts: number, perCall: string, failed: number): string =>
        `Retry ≤ ${attempts} · service sees ${perCall}× the calls · ${failed} failed there`,
      repeated: (times: number): string => `Work repeated ${countOf(times, 'time')}`,
      budget: (left: number, size: number, denied: number): string =>
        `Retry budget ${left}/${size} left · ${denied} denied`,
      fallback: (kind: string): string => `Fallback: ${kind}`,
      served: (count: number): string => `${count} served`,
      told: (count: number): string => `${countOf(count, 'error')} shown`,
      age: (age: string): string => `${age} old`,
      backlog: (waiting: number, sent: number): string => `${waiting} waiting · ${sent} sent`,
      faked: (count: number): string => `${count} confirmed, never made`,
    },
    faults: {
      io: 'I/O error',
      network: 'Network error',
      timeout: 'Read timeout',
      serverError: '5xx, thrown',
      serverErrorReturned: '5xx, returned',
      clientError: '4xx, thrown',
      business: 'Business error',
      cancelled: 'Cancelled',
      wrapped: 'Business error, wrapped',
      wrappedByFuture: 'Business error, from a future',
      badRequest: 'Hystrix bad request',
    } satisfies Record<FaultKind, string>,
    sorting: {
      title: 'What counts as failure',
      columns: { error: 'Error', seen: 'Seen', counted: 'Counts as' },
      noException: 'no exception',
    },
  },
  {
    ...flowText.zh,
    guards: {
      timeLimiter: (limit) => `超时 ${limit}`,
      readTimeout: (limit) => `读超时 ${limit}`,
      timedOut: (count) => `已超时 ${count}`,
      abandoned: (count) => `超时后仍占用 ${count}`,
      semaphore: (busy, size) => `信号量 ${busy}/${size}`,
      threadPool: (busy, size) => `独立线程池 ${busy}/${size}`,
      waiting: (count) => `等待 ${count}`,
      refused: (count) => `此处拒绝 ${count}`,
      fixedWindow: (left, limit) => `限流 剩余 ${left}/${limit}`,
      tokenBucket: (left, size) => `令牌桶 剩余 ${left}/${size}`,
      leakyBucket: (held, size) => `漏桶 排队 ${held}/${size}`,
      retry: (attempts, perCall, failed) =>
        `最多尝试 ${attempts} 次 · 下游承受 ${perCall} 倍请求 · 在下游失败 ${failed} 次`,
      repeated: (times) => `下游重复执行 ${times} 次`,
      budget: (left, size, denied) => `重试预算 剩余 ${left}/${size} · 已拦下 ${denied} 次`,
      fallback: (kind) => `降级：${kind}`,
      served: (count) => `兜底成功 ${count}`,
      told: (count) => `已报错 ${count}`,
      age: (age) => `${age} 前的数据`,
      backlog: (waiting, sent) => `积压 ${waiting} · 已补发 ${sent}`,
      faked: (count) => `${count} 次已确认，却从未执行`,
    },
    faults: {
      io: 'I/O 异常',
      network: '网络异常',
      timeout: '读超时',
      serverError: '5xx（抛异常）',
      serverErrorReturned: '5xx（直接返回）',
      clientError: '4xx（抛异常）',
      business: '业务异常',
      cancelled: '调用被取消',
      wrapped: '被包装的业务异常',
      wrappedByFuture: 'Future 抛出的业务异常',
      badRequest: 'Hystrix BadRequest',
    },
    sorting: {
      title: '什么算失败',
      columns: { error: '错误', seen: '次数', counted: '算作' },
      noException: '没有异常',
    },
  },
);
