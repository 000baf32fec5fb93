import { afterEach, describe, expect, it } from 'vitest';
import { scenarioOf, send, sendPattern, setService } from '../scenario/draft';
import { smallBreaker, steady } from '../scenario/presets/building-blocks';
import { advance, CAPS, startWorld } from './advance';
import { watch } from './fixtures/watch';
import { frameOf } from './frame';
import { Run } from './run';
import { simulate } from './simulate';

describe('within one millisecond', () => {
  it('the order is timers, completions, timeouts, actions in list order, arrivals', () => {
    const { entries } = watch({
      durationMs: 1000,
      dependencies: [{ traffic: steady(1), guards: { timeout: { durationMs: 1000 } } }],
      breakers: [
        smallBreaker({
          waitDurationInOpenStateMs: 900,
          automaticTransitionFromOpenToHalfOpenEnabled: true,
        }),
      ],
      actions: [
        setService(1000, 'flaky'),
        send(1000, 'success'),
        send(0, 'hang'),
        send(50, 'success', { latencyMs: 950 }),
        { type: 'operate', at: 100, to: 'OPEN' },
      ],
    });
    const order = entries
      .filter(({ t }) => t === 1000)
      .map(({ kind, ending, call }) => ending ?? (call ? `source ${call.source}` : kind));
    expect(order).toEqual(['timer', 'success', 'timeout', 'action', 'source 2', 'source 0']);
  });

  it('results come in the order that their calls were sent', () => {
    const { endings } = watch({ actions: sendPattern(0, 0, 'SFS') });
    expect(endings).toEqual(['1:success@600', '2:error@600', '3:success@600']);
  });

  it('a frame has everything at its time, and a run ends with its calls in flight', () => {
    const scenario = scenarioOf({ durationMs: 700, actions: sendPattern(0, 700, 'SS') });
    const run = new Run(scenario);
    expect([599, 600, 700].map((t) => run.frameAt(t).calls.length)).toEqual([1, 0, 1]);
  });
});

describe('the breaker in a run', () => {
  it('never ends a call in flight by opening', () => {
    const { endings, of } = watch({
      breakers: [smallBreaker()],
      actions: [send(0, 'slow'), send(0, 'hang'), send(0, 'failure', { count: 5 })],
    });
    expect(of('result').find(({ move }) => move).move).toMatchObject({ t: 600, to: 'OPEN' });
    expect(endings.slice(5)).toEqual(['1:success@3000']);
    expect(of('result').at(-1).verdict.rule).toBe('lateWhileOpen');
  });

  it("drops a timer when an operator's move makes it stale", () => {
    const { of } = watch({
      breakers: [smallBreaker({ automaticTransitionFromOpenToHalfOpenEnabled: true })],
      actions: [1000, 3000].map((at) => ({ type: 'operate', at, to: 'OPEN' })),
    });
    expect(of('timer').map(({ t, move }) => [t, move.to])).toEqual([[8000, 'HALF_OPEN']]);
  });

  it('leaves an action inert when the library has no such control', () => {
    const { of } = watch({
      breakers: [{ library: 'hystrix' }],
      actions: [
        { type: 'operate', at: 0, to: 'OPEN' },
        { type: 'pushRule', at: 0, config: {} },
      ],
    });
    expect(of('action')).toMatchObject(Array(2).fill({ applied: false, move: null }));
  });

  it('is one breaker for all the dependencies that name it', () => {
    const rejected = (second) =>
      watch({
        dependencies: [
          { name: 'a', breaker: 'one' },
          { name: 'b', breaker: second },
        ],
        breakers: [smallBreaker({}, 'one'), smallBreaker({}, 'other')],
        actions: [send(0, 'failure', { count: 5 }), send(1000, 'success', { dependency: 1 })],
      }).totals[1].rejected;
    expect([rejected('one'), rejected('other')]).toEqual([1, 0]);
  });
});

describe('a runaway run', () => {
  const realCaps = { ...CAPS };
  afterEach(() => Object.assign(CAPS, realCaps));

  it('stops at the cap on live calls', () => {
    const burst = (_, index) => send(index, 'slow', { count: 1000 });
    const outcome = simulate(scenarioOf({ actions: Array.from({ length: 2000 }, burst) }));
    expect(outcome).toMatchObject({ halt: 'liveCalls', endedAt: CAPS.liveCalls / 1000 });
  });

  it.each(['events', 'moves'])('stops at the cap on %s, by any path at one moment', (cap) => {
    CAPS[cap] = 5000;
    const scenario = scenarioOf({
      dependencies: [{ traffic: steady(1000), service: { errorPercent: 100, latencyMs: 1 } }],
      breakers: [
        smallBreaker({ waitDurationInOpenStateMs: 1, permittedNumberOfCallsInHalfOpenState: 1 }),
      ],
    });
    const { halt, endedAt } = simulate(scenario);
    const run = new Run(scenario);
    while (!run.isComplete) run.compute(100);
    expect([halt, run.halt]).toEqual([cap, cap]);
    expect(endedAt).toBeLessThan(scenario.durationMs);
    expect([run.computedUntil, run.frameAt(Infinity).t]).toEqual([endedAt, endedAt]);
  });

  it('keeps only a count and the newest few of the calls that hang for ever', () => {
    const draft = {
      dependencies: [{ traffic: steady(1000) }],
      actions: [setService(0, 'hanging')],
    };
    const world = startWorld(scenarioOf(draft));
    advance(world, 30_000);
    const frame = frameOf(world);
    expect(frame.dependencies[0].hung).toBe(30_000);
    expect(frame.calls).toHaveLength(12);
    expect(world.queue.events).toHaveLength(1);
  });
});
