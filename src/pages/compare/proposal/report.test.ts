import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answersOverTime } from '../../../analysis/proposal/answers-over-time';
import { importedRun } from '../../../analysis/imported-run/scenario';
import { proposalOf, sidesOf, type Sides } from '../../../analysis/proposal/proposal';
import { usersGot, type UsersGot } from '../../../analysis/users/users-got';
import { importConfig } from '../../../libraries/import';
import { parseScenario } from '../../../scenario/parse';
import type { Scenario } from '../../../scenario/scenario';
import { simulate } from '../../../sim/simulate';
import { assumptionsOf } from './assumptions';
import { changeOf } from './change';
import { gainsOf, warningsOf } from './figures';
import { markdownOf } from './markdown';
import { outcomeSentence, shareWriter } from './outcome-text';
import { counterpartIn, withClientOf, withSecondConfig } from './second-config';

function got(served: number, waitMs: number, rest: Partial<UsersGot> = {}): UsersGot {
  return {
    users: 1000,
    served,
    waitMs,
    fallback: 0,
    threads: 1,
    starved: 0,
    repeated: 0,
    halted: false,
    ...rest,
  };
}

function sides(current: UsersGot, proposed: UsersGot, noBreaker = current): Sides<UsersGot> {
  return { current, proposed, noBreaker };
}

function between(current: object, proposed: object): Sides<Scenario> {
  return sidesOf(proposalOf(parseScenario(current), parseScenario(proposed))) as Sides<Scenario>;
}

const guarded = (guards: object): object => ({ dependencies: [{ guards }] });

it('names a gain on another day only where the incident has none', () => {
  const hardOutage = sides(got(0.52, 900), got(0.59, 900));
  const same = sides(got(0.5, 100), got(0.5, 100));
  expect(gainsOf({ incident: same, hardOutage, quietDay: same }, 'en')).toEqual([
    'Over a run with a hard outage the proposal serves more users: 59%, against 52% now.',
  ]);
  expect(gainsOf({ incident: hardOutage, hardOutage, quietDay: same }, 'en')).toEqual([]);
});

it('says what a Sentinel diff leaves to be done', () => {
  const rule = (config) => ({ breakers: [{ library: 'sentinel', config }] });
  const slow = rule({ grade: 0, count: 500 });
  const replaced = changeOf(between(slow, rule({ grade: 1, count: 0.5 })), 'en');
  expect(replaced.notes.join()).toContain('replaces the rule that watches for slow calls');
  const timed = changeOf(
    between(slow, { ...slow, ...guarded({ timeout: { durationMs: 1500 } }) }),
    'en',
  );
  expect(timed.besides).toEqual(['Timeout: none → 1.5 s']);
  expect(timed.notes.join()).toContain('HTTP client');
});

describe('the outcome', () => {
  it.each([
    [
      sides(got(0.75, 2000), got(0.42, 300), got(0.77, 2100)),
      'The proposal answers faster, but serves fewer users: 42% succeed, against 75% now, with a mean wait of 300 ms against 2 s; with no breaker, 77% succeed.',
    ],
    [
      sides(got(0.98, 400, { repeated: 26 }), got(0.79, 400), got(0.98, 400)),
      'The proposal serves fewer users: 79% succeed, against 98% now; the service repeats work 0 times, against 26.',
    ],
    [
      sides(got(0.5, 400, { repeated: 26 }), got(0.9, 410, { repeated: 20 })),
      'The proposal serves more users: 90% succeed, against 50% now.',
    ],
    [
      sides(got(0.5, 400), got(0.9, 410)),
      'The proposal serves more users: 90% succeed, against 50% now.',
    ],
    [
      sides(got(0.752, 400), got(0.748, 400)),
      'The proposal serves fewer users: 74.8% succeed, against 75.2% now.',
    ],
    [
      sides(got(0.75, 400), got(0.751, 401)),
      'The proposal serves about as many users, about as fast: 75% succeed, against 75% now.',
    ],
    [
      sides(got(0.75, 400), got(0.75, 400, { fallback: 0.25 })),
      'The proposal serves about as many users, about as fast: 75% succeed, against 75% now; 25% get a fallback, against 0%.',
    ],
    [
      sides(got(1, 400), got(1, 400)),
      'In this run the proposal changes nothing for users: 100% succeed either way, with a mean wait of 400 ms.',
    ],
    [
      sides(got(0.2, 400), got(0.9, 400, { halted: true })),
      'This run is too large to finish, so it cannot tell whether the proposal helps.',
    ],
    [
      sides(got(0, 0, { users: 0 }), got(0, 0, { users: 0 })),
      'No calls arrive in this run, so it cannot tell whether the proposal helps.',
    ],
  ])('reads as it should: %#', (figures, sentence) => {
    expect(outcomeSentence(figures, 'en')).toBe(sentence);
  });

  it('claims more, fewer, faster or longer only where its own figures show it', () => {
    const share = fc.integer({ min: 0, max: 10_000 }).map((count) => count / 10_000);
    const step = fc.oneof(
      share,
      share.map((each) => each / 50),
    );
    const wait = fc.integer({ min: 0, max: 3000 });
    const property = fc.property(
      share,
      step,
      fc.boolean(),
      wait,
      wait,
      (from, by, isUp, was, will) => {
        const to = Math.min(1, Math.max(0, from + (isUp ? by : -by)));
        const sentence = outcomeSentence(sides(got(from, was), got(to, will)), 'en');
        const [shownTo, shownFrom] = [...sentence.matchAll(/([\d.]+)%/g)].map(
          ([, figure]) => +figure,
        );
        if (sentence.includes('serves more')) expect(shownTo).toBeGreaterThan(shownFrom);
        else if (sentence.includes('serves fewer')) expect(shownTo).toBeLessThan(shownFrom);
        else expect(Math.abs(to - from)).toBeLessThan(0.003);
        if (sentence.includes('faster')) expect(will).toBeLessThan(was);
        if (sentence.includes('longer')) expect(will).toBeGreaterThan(was);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('keeps 100% and 0% for everybody and nobody', () => {
    const shares = [1, 0.9999, 0.996, 0.004, 0.0001, 0];
    expect(shares.map(shareWriter([]))).toEqual(['100%', '>99.9%', '99.6%', '0.4%', '<0.1%', '0%']);
  });

  it('does not round two like shares a point apart', () => {
    const shares = [0.5656, 0.5646];
    expect(shares.map(shareWriter(shares))).toEqual(['56.6%', '56.5%']);
  });

  it('names a longer wait beside the gain that it comes with', () => {
    const incident = sides(got(0.5, 1), got(0.5, 1));
    const [gain] = gainsOf({ incident, hardOutage: sides(got(0.5, 297), got(0.6, 343)) }, 'en');
    expect(gain).toContain('But it answers more slowly: 343 ms, against 297 ms now.');
  });

  it('warns of another day on which fewer are served', () => {
    const [worse, better] = [sides(got(0.99, 1), got(0.9, 1)), sides(got(0.5, 1), got(0.6, 1))];
    expect(warningsOf({ hardOutage: better, quietDay: worse }, 'en')).toEqual([
      'On a quiet day the proposal serves fewer users: 90%, against 99% now.',
    ]);
  });
});

describe('a slow incident with a lower threshold', () => {
  const incident = {
    durationMs: 120_000,
    dependencies: [{ traffic: { kind: 'random', perSecond: 20 }, service: { latencyMs: 400 } }],
    actions: [{ type: 'service', at: 30_000, mode: 'slow', latencyMs: 3000, errorPercent: 20 }],
  };
  const { current, proposed, noBreaker } = between(incident, {
    breakers: [{ library: 'resilience4j', config: { failureRateThreshold: 10 } }],
  });

  it('is found to turn users away', () => {
    const figures = sides(usersGot(current), usersGot(proposed), usersGot(noBreaker));
    expect(outcomeSentence(figures, 'en')).toMatch(
      /^The proposal answers faster, but serves fewer/,
    );
  });

  it('shows refusals in the strip of the proposal alone, and only in the incident', () => {
    const refusals = (scenario: Scenario): number[] =>
      answersOverTime(scenario, 2400)
        .filter(({ shares }) => shares.refused > 0)
        .map(({ from }) => from);
    expect(refusals(current)).toEqual([]);
    expect(refusals(proposed)[0]).toBeGreaterThan(30_000);
  });

  it('has its phases among the assumptions', () => {
    expect(assumptionsOf(current, 0, 'en')[1]).toBe(
      'From 0:00: 20 calls/s, median 400 ms, 0% errors. From 0:30: 20 calls/s, median 3 s, 20% errors.',
    );
  });
});

it('the assumptions count calls sent by hand, and give the length as the axis does', () => {
  const scenario = parseScenario({
    durationMs: 1_271_000,
    actions: [0, 1000].map((at) => ({ type: 'send', at, kind: 'natural', count: 50 })),
  });
  const [run, calls] = assumptionsOf(scenario, 0, 'en');
  expect(run).toMatch(/^One run of 21 min 11 s on/);
  expect(calls).toMatch(/errors\. Besides that traffic, it sends 100 calls by hand\.$/);
});

describe('what no key of the file holds', () => {
  it.each([
    [{}, { fallback: { kind: 'cache' } }, ['Fallback: none → cached fallback']],
    [{}, { retry: {} }, ['Retry: none → retry, 3 in all']],
    [{ retry: {} }, { retry: { maxAttempts: 2 } }, []],
    [
      { timeout: { kind: 'readTimeout', durationMs: 5000 } },
      { timeout: { kind: 'readTimeout', durationMs: 2000 } },
      ['Timeout: read timeout 5 s → read timeout 2 s'],
    ],
    [{ retryBudget: {} }, { retryBudget: { tokens: 5 } }, ['Retry budget: tokens 10 → tokens 5']],
    [{}, { hostBreakers: {} }, ['A breaker for each host: none → one for each host']],
  ])('is said in words: %j to %j', (before, after, besides) => {
    expect(changeOf(between(guarded(before), guarded(after)), 'en').besides).toEqual(besides);
  });
});

describe('the Markdown', () => {
  it('holds the outcome, the diff, the caveat and the link, and a name only as code', () => {
    const name = 'a```\n```\n@team <b>';
    const named = (config: object): object => ({
      breakers: [{ name, library: 'hystrix', config }],
      dependencies: [{ breaker: name }],
    });
    const change = changeOf(between(named({}), { ...named({}), breakers: [] }), 'en');
    const day = sides(got(0.5, 400), got(0.9, 400));
    const figures = { incident: day, hardOutage: day, quietDay: day };
    const link = 'https://example.org/(a)/#/compare/proposal?s=x';
    const markdown = markdownOf({ figures, change, assumptions: [], link }, 'en');

    const [before, code, after] = markdown.split(/^````(?:diff)?$/m);
    expect(before).toBe('**The proposal serves more users: 90% succeed, against 50% now.**\n\n');
    expect(code).toContain('@team <b>');
    expect(
      code
        .trim()
        .split('\n')
        .filter((line) => !/^[-+# ]/.test(line)),
    ).toEqual([]);
    expect(after).not.toContain('@team');
    expect(after).toContain('| This run | 50%, 400 ms | 90%, 400 ms | 50%, 400 ms |');
    expect(after).toContain('This is a model, not a measurement.');
    expect(after).toContain('(https://example.org/%28a%29/#/compare/proposal?s=x)');
  });
});

describe('a second config', () => {
  const timeout = { kind: 'readTimeout', durationMs: 5000 };
  const current = parseScenario(guarded({ timeout, retry: {}, fallback: { kind: 'cache' } }));
  const guardsWith = (line: string): object => {
    const [second] = importConfig(
      `resilience4j.circuitbreaker.instances.a.slidingWindowSize=7\n${line}`,
    ).breakers;
    return withSecondConfig(current, second).dependencies[0].guards;
  };

  it('replaces the guards of the file, and keeps those of the code and the client', () => {
    expect(Object.keys(guardsWith(''))).toEqual(['timeout', 'fallback']);
  });

  it.each([
    ['2s', { kind: 'timeLimiter', durationMs: 2000 }],
    ['9s', timeout],
  ])('runs with the timeout that comes first, for a limit of %s', (limit, first) => {
    const line = `resilience4j.timelimiter.instances.a.timeoutDuration=${limit}`;
    expect(guardsWith(line)).toMatchObject({ timeout: first });
  });

  it.each([10_000, 0])('drops the current read timeout for its own of %i', (readTimeout) => {
    const limit = 'resilience4j.timelimiter.instances.a.timeoutDuration=8s';
    const guards = guardsWith(`${limit}\nfeign.client.config.a.readTimeout=${readTimeout}`);
    expect(guards).toMatchObject({ timeout: { kind: 'timeLimiter', durationMs: 8000 } });
  });
});

it('says that a raised timeout needs the other one raised too', () => {
  const timed = (durationMs) => ({
    dependencies: [{ guards: { timeout: { durationMs } }, caveats: ['secondTimeout'] }],
  });
  const notesFor = (ms) => changeOf(between(timed(1000), timed(ms)), 'en').notes.join();
  expect(notesFor(3000)).toContain('each have a timeout');
  expect(notesFor(500)).not.toContain('each have a timeout');
});

it('writes no "undefined" for a field that one side lacks', () => {
  const [hiding, plain] = [{ onBreaker: true }, {}].map((place) =>
    guarded({ retry: {}, fallback: { kind: 'empty', ...place } }),
  );
  expect(changeOf(between(hiding, plain), 'en').besides).toEqual([
    'Fallback: onBreaker true → onBreaker none',
  ]);
});

it.each([
  ['feign.RetryableException', true],
  ['java.io.IOException', false],
])('runs a second config with the client that it shows: recording %s opens: %s', (name, opens) => {
  const keys = 'resilience4j.circuitbreaker.instances.a';
  const first = importedRun(importConfig(`${keys}.slidingWindowSize=100`).breakers[0]);
  const text = `${keys}.recordExceptions=${name}\nfeign.client.config.a.readTimeout=2000`;
  const [second] = importConfig(text).breakers;
  const proposed = parseScenario(withSecondConfig(withClientOf(first, second), second));
  expect(simulate(proposed).totals[0].rejectedByBreaker > 0).toBe(opens);
});

it('compares a Sentinel rule with its like among those of one resource', () => {
  const rulesWith = (timeWindow) =>
    importConfig(
      JSON.stringify([
        { resource: 'pay', grade: 0, count: 1000, timeWindow: 10 },
        { resource: 'pay', grade: 1, count: 0.3, timeWindow },
      ]),
    ).breakers;
  const proposed = rulesWith(10);
  expect(counterpartIn(proposed, rulesWith(30)[1].spec)).toBe(proposed[1]);
});

it('tells a move to Hystrix’s semaphore with no word of the timeout', () => {
  const file = 'hystrix.command.default.execution.isolation.thread.timeoutInMilliseconds=2000';
  const [current, proposed] = [
    file,
    `${file}\nhystrix.command.default.execution.isolation.strategy=SEMAPHORE`,
  ].map((text) => importedRun(importConfig(text).breakers[0]));
  const { besides, notes } = changeOf(between(current, proposed), 'en');
  expect(besides).toEqual([expect.stringMatching(/^Bulkhead/)]);
  expect(notes).toEqual([]);
});
