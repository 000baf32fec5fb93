import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parseBreaker } from '../scenario/parse';
import { createBreaker, LIBRARIES, LIBRARY_IDS, profileOf } from './libraries';
import { Lifecycle, machineWith } from './lifecycle';
import { EDGES, ROUTINE_EVENTS } from './machine';
import { STATES } from './states';
import { replayCase } from './trace/replay';

const DIAGRAM = [
  ['CLOSED', 'call', 'tripsOnCall', 'trip', 'OPEN'],
  ['CLOSED', 'result', 'tripsOnResult', 'trip', 'OPEN'],
  ['OPEN', 'call', 'callEndsWait', 'waitOver', 'HALF_OPEN'],
  ['OPEN', 'call', 'trialIsDue', 'trial', 'OPEN'],
  ['OPEN', 'result', 'resultCloses', 'successCloses', 'CLOSED'],
  ['OPEN', 'result', 'resultEndsWait', 'waitOver', 'HALF_OPEN'],
  ['OPEN', 'timer', 'timerEndsWait', 'waitOver', 'HALF_OPEN'],
  ['HALF_OPEN', 'result', 'probesFailed', 'probesFail', 'OPEN'],
  ['HALF_OPEN', 'result', 'probesPassed', 'probesPass', 'CLOSED'],
  ['HALF_OPEN', 'timer', 'deadlinePassed', 'deadline', 'OPEN'],
];
const GUARDS = DIAGRAM.map(([, , guard]) => guard);

const FAULT = { exception: 'java.io.IOException' };
const LASTS_MS = { OPEN: 500, HALF_OPEN: 300 };
const PROFILE = profileOf(
  parseBreaker({
    library: 'resilience4j',
    config: { waitDurationInOpenStateMs: 500, maxWaitDurationInHalfOpenStateMs: 300 },
  }),
);

/** A machine that obeys every order, and in which only the named guards hold. */
function lifecycleIn(state, ...holding) {
  const guards = Object.fromEntries(holding.map((guard) => [guard, () => true]));
  const lifecycle = Lifecycle.start(machineWith({ ...guards, obeys: () => true }), PROFILE);
  lifecycle.send({ type: 'order', at: 1000, to: state });
  return lifecycle;
}

function moveAt(t, from, edge, to) {
  return { t, from, to, edge, until: t + (LASTS_MS[to] ?? Infinity), reading: null };
}

afterEach(() => vi.restoreAllMocks());

describe('the graph', () => {
  it('gives the diagram its edges', () => {
    const edges = EDGES.map(({ from, on, guard, name, to }) => [from, on, guard, name, to]);
    expect(edges).toEqual(DIAGRAM);
  });

  it.each(DIAGRAM)('%s, on a %s for which %s holds, takes %s', (from, type, guard, edge, to) => {
    const lifecycle = lifecycleIn(from, guard);
    const move = moveAt(7000, from, edge, to);
    expect(lifecycle.send({ type, at: 7000 })).toEqual(move);
    expect(lifecycle.view()).toEqual({ state: to, since: 7000, until: move.until, lastMove: move });
  });

  it.each(STATES)('%s stays and records nothing while only the guards of others hold', (state) => {
    for (const type of ROUTINE_EVENTS) {
      const own = DIAGRAM.filter(([from, on]) => from === state && on === type).flat();
      const lifecycle = lifecycleIn(state, ...GUARDS.filter((guard) => !own.includes(guard)));
      const before = lifecycle.view();
      expect(lifecycle.send({ type, at: 7000 })).toBeNull();
      expect(lifecycle.view()).toEqual(before);
    }
  });

  it.each(STATES)('%s can be ordered to every state', (from) => {
    for (const to of STATES) {
      const move = lifecycleIn(from).send({ type: 'order', at: 7000, to });
      expect(move).toEqual(moveAt(7000, from, 'operate', to));
    }
  });
});

describe('the count of openings', () => {
  it.each([
    ['OPEN', 3],
    ['FORCED_OPEN', 3],
    ['HALF_OPEN', 2],
    ['CLOSED', 0],
    ['DISABLED', 0],
    ['METRICS_ONLY', 0],
  ])('after two, a move to %s leaves %i', (to, openings) => {
    const lifecycle = lifecycleIn('CLOSED', 'tripsOnResult', 'callEndsWait', 'probesFailed');
    for (const type of ['result', 'call', 'result']) lifecycle.send({ type, at: 1000 });
    lifecycle.send({ type: 'order', at: 1000, to });
    expect(lifecycle.context.openings).toBe(openings);
  });
});

it('a copy moves on its own, from the same context', () => {
  const original = lifecycleIn('OPEN', 'callEndsWait');
  const copy = original.clone();
  copy.send({ type: 'call', at: 2000 });
  expect([original.state, copy.state]).toEqual(['OPEN', 'HALF_OPEN']);
  expect(copy.context).toMatchObject({ since: 2000, until: 2300, openings: 1 });
});

it('an order that the library refuses is not recorded', () => {
  const breaker = createBreaker(parseBreaker({ library: 'resilience4j' }));
  expect(breaker.operate(5, 'HALF_OPEN')).toBe(false);
  expect(breaker.view(5)).toMatchObject({ state: 'CLOSED', since: 0, lastMove: null });
});

it("a result's verdict names what the machine did, whatever the window reads", () => {
  const spec = parseBreaker({ library: 'resilience4j', config: { slidingWindowSize: 1 } });
  const verdictWith = (tripsOnResult, fault) => {
    const lifecycle = Lifecycle.start(machineWith({ tripsOnResult }), profileOf(spec));
    const breaker = LIBRARIES.resilience4j.create(spec.config, lifecycle, {});
    return [breaker.record(0, 1, fault, null).rule, breaker.acquire(1).permitted];
  };
  expect(verdictWith(() => true, null)).toEqual(['tripped', false]);
  expect(verdictWith(() => false, FAULT)).toEqual(['underThreshold', true]);
});

describe.each(LIBRARY_IDS)('in the traces of %s', (library) => {
  const text = readFileSync(new URL(`./fixtures/${library}.jsonl`, import.meta.url), 'utf8');
  const cases = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { guards, edges } = LIBRARIES[library].machine;

  function replayAll() {
    const send = vi.spyOn(Lifecycle.prototype, 'send');
    const observations = cases.map(replayCase);
    const answers = send.mock.results.map(({ value }) => value);
    send.mockRestore();
    return { observations, moves: answers.filter(Boolean), sent: answers.length };
  }

  it('every edge that it has is taken, and no other', () => {
    const taken = replayAll().moves.filter(({ edge }) => edge !== 'operate');
    expect(new Set(taken.map(({ edge }) => edge))).toEqual(new Set(edges.map(({ name }) => name)));
  });

  it('skipping events comes to the same as sending them all', () => {
    const skipping = replayAll();
    const always = { call: [() => true], result: [() => true] };
    const exits = Object.fromEntries(STATES.map((state) => [state, always]));
    vi.spyOn(LIBRARIES[library].machine, 'exits', 'get').mockReturnValue(exits);
    const sending = replayAll();
    expect(sending.moves).toEqual(skipping.moves);
    expect(sending.observations).toEqual(skipping.observations);
    if (edges.length === 0) expect(sending.sent).toBe(0);
    else expect(sending.sent).toBeGreaterThan(2 * skipping.sent);
  });

  // A timer whose guard never holds would stay due for ever.
  const replaceable = edges.filter(({ on }) => on !== 'timer').map(({ guard }) => guard);

  it.each(replaceable)('replacing the guard %s changes what the breaker does', (guard) => {
    const statesOf = (traceCase) =>
      replayCase(traceCase)
        .map(({ state, permitted }) => [state, permitted])
        .join();
    const recorded = (traceCase) =>
      traceCase.steps.map((step) => [step.expect.state, step.expect.permitted]).join();
    const differs = (traceCase) => statesOf(traceCase) !== recorded(traceCase);
    expect(cases.some(differs)).toBe(false);
    const machine = machineWith({ ...guards, [guard]: () => false });
    vi.spyOn(LIBRARIES[library], 'machine', 'get').mockReturnValue(machine);
    expect(cases.some(differs)).toBe(true);
  });
});
