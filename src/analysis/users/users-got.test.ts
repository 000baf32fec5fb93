import { describe, expect, test } from 'vitest';
import { scenarioOf, send, setService, type ScenarioDraft } from '../../scenario/draft';
import { parseScenario } from '../../scenario/parse';
import { smallBreaker } from '../../scenario/presets/building-blocks';
import type { Guards, Scenario } from '../../scenario/scenario';
import { DAYS, hardOutage, onDay, quietDay, withoutBreaker } from './days';
import { usersGot } from './users-got';

function steady(more: ScenarioDraft = {}, guards: Guards = {}): Scenario {
  return scenarioOf({
    durationMs: 100_000,
    breakers: [smallBreaker()],
    dependencies: [
      { traffic: { kind: 'steady', perSecond: 10 }, service: { latencyMs: 500 }, guards },
    ],
    ...more,
  });
}

describe('what users got', () => {
  test('a healthy service serves everyone, even those on their way at the end', () => {
    expect(usersGot(steady())).toMatchObject({ served: 1, waitMs: 500, threads: 5, starved: 0 });
  });

  test('actions after the end play no part', () => {
    const scenario = steady();
    const late = { ...scenario, actions: [send(100_500, 'failure')] };
    expect(usersGot(late)).toEqual(usersGot(scenario));
  });

  test('a fallback is counted apart from being served', () => {
    const actions = [setService(50_000, 'down')];
    const got = usersGot(steady({ actions }, { fallback: { kind: 'empty' } }));
    expect(got.served).toBeCloseTo(0.5, 2);
    expect(got.fallback).toBeCloseTo(0.5, 2);
  });

  test('calls that hang are not served, and hold every thread', () => {
    const actions = [setService(50_000, 'hanging'), setService(60_000, 'healthy')];
    const got = usersGot(steady({ actions, caller: { threads: 20 } }));
    expect(got.served).toBeCloseTo(0.5, 2);
    expect(got.starved).toBeCloseTo(0.48, 2);
    expect(got.threads).toBe(20);
    expect(got.waitMs).toBeGreaterThan(4000);
  });

  test.each([0, 50])('threads are counted for each instance, with a limit of %i', (threads) => {
    expect(usersGot(steady({ fleet: { instances: 5 }, caller: { threads } })).threads).toBe(1);
  });

  test('a run with no users has figures all the same', () => {
    expect(usersGot(scenarioOf({}))).toMatchObject({ users: 0, served: 0, waitMs: 0 });
  });
});

describe('the other days', () => {
  test.each(DAYS)('%s is a valid scenario, with a breaker and without', (day) => {
    const scenario = onDay(steady({ fleet: { instances: 3 } }), day);
    expect(parseScenario(scenario)).toEqual(scenario);
    expect(parseScenario(withoutBreaker(scenario))).toEqual(withoutBreaker(scenario));
  });

  test('in a hard outage a breaker saves waiting', () => {
    const outage = hardOutage(steady({}, { timeout: { durationMs: 2000 } } as Guards));
    expect(usersGot(outage).waitMs).toBeLessThan(usersGot(withoutBreaker(outage)).waitMs / 2);
  });

  test('a quiet day has a fifth of the traffic and none of the incident', () => {
    const got = usersGot(withoutBreaker(quietDay(steady({ actions: [setService(0, 'down')] }))));
    expect(got.users).toBeCloseTo(3600, -1);
    expect(got.served).toBeGreaterThan(0.99);
  });
});
