/**
 * A call's path, in order. Each guard decides in its own file, and only this one says what is next.
 *
 *   out:  limiter at the way in → thread → breaker → limiter → bulkhead → service, with a timeout
 *   back: bulkhead → breaker → retry → fallback → thread
 *
 * A retry inside the breaker comes before it on the way back, and so does not pass it again.
 * Where a guard makes the call wait, it queues an event, and `advance.ts` resumes the path here.
 */
import {
  BULKHEAD_FULL,
  CALL_NOT_PERMITTED,
  REQUEST_NOT_PERMITTED,
  type Fault,
} from '../breaker/exceptions';
import type { SendAction } from '../scenario/scenario';
import { askBreaker, keepFromBreaker, tellBreaker } from './breaker-port';
import { createCall, NO_SLOT, type Call, type CallId, type Ending } from './call';
import { answerParent, isPastDeadline, isUnwanted, nextSeed, nextVia, wouldEndWell } from './chain';
import type { ShedEntry } from './entry';
import { abandonWork, askBulkhead, leaveBulkhead, releaseSlot } from './guards/bulkhead';
import { fallBack, type UserAnswer } from './guards/fallback';
import { askLimiter, countAtLimiter } from './guards/rate-limiter';
import { claimRetry, exceptionSeen, queueRetry, retriesInside } from './guards/retry';
import { askForThread, releaseThread } from './guards/threads';
import { limiterNesting, startTimeout, TIME_IS_UP, timeoutFault } from './guards/timeout';
import { mix } from './random';
import { countEnding } from './totals';
import type { World } from './world';

const NOT_PERMITTED = { exception: CALL_NOT_PERMITTED };
const RATE_LIMITED = { exception: REQUEST_NOT_PERMITTED };
const NO_ROOM = { exception: BULKHEAD_FULL };

type CallName = Pick<CallId, 'origin' | 'source' | 'index' | 'via' | 'sentBy'>;

export interface Sender {
  readonly source: number;
  readonly seed: number;
  readonly index: number;
}

export function offerCall(
  world: World,
  origin: number,
  { source, seed, index }: Sender,
  sentBy: SendAction | null,
): void {
  enter(world, { origin, source, index, via: 0, sentBy }, mix(seed, index), null);
}

/** A service of a chain has done its own work, and sets out on this same path to the next. */
export function callNext(world: World, parent: Call): void {
  if (isPastDeadline(world, parent)) return answerParent(world, parent, 'errors');
  const { dependency, source, index } = parent.id;
  const origin = dependency + 1;
  const name = { origin, source, index, via: nextVia(parent), sentBy: null };
  enter(world, name, nextSeed(parent.seed, origin), parent);
}

function enter(world: World, name: CallName, seed: number, parent: Call | null): void {
  const { origin, source, index, via, sentBy } = name;
  const { totals, spec } = world.dependencies[origin];
  world.callCount += 1;
  totals.offered += 1;
  totals.waitingSinceMs += world.now;
  const route = world.fleet?.route(seed, sentBy, world.now);
  const id = {
    number: world.callCount,
    origin,
    source,
    index,
    via,
    arrivedAt: world.now,
    sentBy,
    dependency: origin,
    attempt: 1,
    instance: route?.instance ?? 0,
    host: route?.host ?? 0,
  };
  const call = createCall(id, seed, 1 << origin, NO_SLOT);
  call.parent = parent;
  if (spec.guards.rateLimiter?.placement === 'entry') enterLimiter(world, call);
  else takeThread(world, call);
}

function enterLimiter(world: World, call: Call): void {
  const passage = askLimiter(world, call);
  if (passage === 'pass') passLimiter(world, call);
  else if (passage === 'refuse') refuseAtLimiter(world, call);
}

export function passLimiter(world: World, call: Call): void {
  countAtLimiter(world, call, 'passed');
  if (call.phase === 'atEntry') takeThread(world, call);
  else enterBulkhead(world, call);
}

export function refuseAtLimiter(world: World, call: Call): void {
  countAtLimiter(world, call, 'refused');
  if (call.phase === 'atEntry') shed(world, call, 'rateLimiter');
  else endAttempt(world, call, 'rateLimiter', RATE_LIMITED);
}

function takeThread(world: World, call: Call): void {
  const passage = askForThread(world, call);
  if (passage === 'pass') beginAttempt(world, call);
  else if (passage === 'refuse') shed(world, call, 'threads');
}

export function beginAttempt(world: World, call: Call): void {
  const isAdmitted = call.admittedAt >= 0;
  if (isPastDeadline(world, call.parent)) {
    // A breaker that has admitted the call must hear that it has ended.
    if (isAdmitted) return recordAttempt(world, call, 'timeout', TIME_IS_UP);
    return shed(world, call, 'deadline');
  }
  const dependency = world.dependencyOf(call);
  if (!isAdmitted && !askBreaker(world, world.breakerFor(call.id), call)) {
    if (wouldEndWell(world, call)) dependency.totals.goodCallsRefused += 1;
    return afterAttempt(world, call, 'breaker', NOT_PERMITTED);
  }
  call.phase = 'atLimiter';
  if (dependency.spec.guards.rateLimiter?.placement === 'aroundCall') enterLimiter(world, call);
  else enterBulkhead(world, call);
}

function enterBulkhead(world: World, call: Call): void {
  const passage = askBulkhead(world, call);
  if (passage === 'pass') reachService(world, call);
  else if (passage === 'refuse') refuseAtBulkhead(world, call);
}

export function refuseAtBulkhead(world: World, call: Call): void {
  endAttempt(world, call, 'bulkhead', NO_ROOM);
}

export function reachService(world: World, call: Call): void {
  const { totals, bulkhead, spec } = world.dependencyOf(call);
  const service = world.serviceOf(call);
  const { timeout } = spec.guards;
  totals.attempts += 1;
  const answersInMs = service.begin(world, call);

  if (call.isAbandoned) {
    // The attempt has already ended as a timeout, so only its slot is left to give back.
    call.phase = 'done';
    totals.failuresLetThrough += 1;
    bulkhead?.abandon(call.bulkheadSlot);
  } else if (timeout) {
    if (!call.hasTimeout && answersInMs > timeout.durationMs) startTimeout(world, call, timeout);
  } else if (call.phase === 'hung') {
    totals.failuresLetThrough += 1;
    service.keepHung(call);
  }
}

/** The service answers. It did the work even if the caller has stopped waiting. */
export function receiveAnswer(world: World, call: Call): void {
  const { totals } = world.dependencyOf(call);
  world.serviceOf(call).working -= 1;
  if (isUnwanted(call)) totals.wasted += 1;
  if (call.isRepeat && !call.fault) totals.repeated += 1;
  if (call.phase === 'done') return releaseSlot(world, call);
  if (call.fault) totals.failuresLetThrough += 1;
  endAttempt(world, call, call.fault ? 'error' : 'success', call.fault);
}

export function timeOut(world: World, call: Call): void {
  const { totals, bulkhead, spec } = world.dependencyOf(call);
  const { timeout } = spec.guards;
  if (call.phase === 'done' || !timeout) return;
  if (call.startedAt >= 0) totals.failuresLetThrough += 1;
  const fault = timeoutFault(spec);
  call.goesOnUnseen = call.phase !== 'hung' && !call.fault;

  if (bulkhead && limiterNesting(timeout) === 'aroundBulkhead') {
    abandonWork(bulkhead, call);
    recordAttempt(world, call, 'timeout', fault);
  } else {
    if (call.phase === 'hung') world.serviceOf(call).hung -= 1;
    endAttempt(world, call, 'timeout', fault);
  }
}

/** Ends an attempt that the breaker had admitted. */
function endAttempt(world: World, call: Call, ending: Ending, fault: Fault | null): void {
  leaveBulkhead(world, call);
  recordAttempt(world, call, ending, fault);
}

function recordAttempt(world: World, call: Call, ending: Ending, fault: Fault | null): void {
  const dependency = world.dependencyOf(call);
  if (fault) dependency.countFault(fault);
  if (call.startedAt >= 0) world.fleet?.noteAnswer(call.id, fault, world.now);
  const { guards } = dependency.spec;
  const thrown = fault && retriesInside(guards) && exceptionSeen(guards, fault);
  if (thrown && claimRetry(world, call, thrown)) {
    keepFromBreaker(world, call, ending, fault);
    call.phase = 'done';
    return queueRetry(world, call);
  }
  tellBreaker(world, world.breakerFor(call.id), call, ending, fault);
  afterAttempt(world, call, ending, fault);
}

function afterAttempt(world: World, call: Call, ending: Ending, fault: Fault | null): void {
  const dependency = world.dependencyOf(call);
  const { guards } = dependency.spec;
  const thrown = fault && exceptionSeen(guards, fault);
  const isOriginal = call.id.dependency === call.id.origin;
  call.phase = 'done';
  if (thrown && !retriesInside(guards) && claimRetry(world, call, thrown)) {
    return queueRetry(world, call);
  }

  if (isOriginal) countEnding(dependency.totals, ending);
  if (ending === 'success') {
    dependency.noteSuccess(world.now);
    return answerUser(world, call, isOriginal ? 'succeeded' : 'degraded');
  }
  const answer = thrown && guards.fallback ? fallBack(world, call, guards.fallback) : 'errors';
  if (answer) answerUser(world, call, answer);
}

/** Refuses a call with no attempt, so it reaches neither the breaker nor a fallback. */
function shed(world: World, call: Call, by: ShedEntry['by']): void {
  const { id } = call;
  call.phase = 'done';
  world.log({ kind: 'shed', t: world.now, dependency: id.origin, move: null, call: id, by }, id);
  countEnding(world.dependencies[id.origin].totals, by === 'deadline' ? 'timeout' : by);
  answerUser(world, call, 'errors');
}

function answerUser(world: World, call: Call, answer: UserAnswer): void {
  const { totals } = world.dependencies[call.id.origin];
  totals[answer] += 1;
  totals.waitingSinceMs -= call.id.arrivedAt;
  totals.userLatencyMs += world.now - call.id.arrivedAt;
  releaseThread(world, call);
  if (call.parent) answerParent(world, call.parent, answer);
}
