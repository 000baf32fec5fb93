import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scenarioOf, send, sendPattern, setService } from '../scenario/draft';
import { presetScenario } from '../scenario/presets/presets';
import { busyScenario } from '../sim/fixtures/busy-scenarios';
import { breakerOf } from '../sim/frame';
import { Run } from '../sim/run';
import { plainText } from '../viz/markup';
import { formatCountdown } from './format';
import { narrate } from './narration';
import { describeEntry } from './sentences';

function said(scenario, t, language = 'en', hints = true) {
  const frame = new Run(scenario).frameAt(t);
  return plainText(narrate(frame, 0, language, { paused: true, hints }).markup);
}

const byHand = (pattern) => ({
  ...presetScenario('by-hand'),
  actions: sendPattern(0, 1000, pattern),
});

it.each([
  ['fixedWindow', 'no permit', '许可用完'],
  ['tokenBucket', 'no token', '令牌用完'],
  ['leakyBucket', 'no room', '漏桶已满'],
])('says what a %s lacked', (kind, english, chinese) => {
  const rateLimiter = { kind, placement: 'entry', limit: 1, capacity: 1, maxWaitMs: 0 };
  const scenario = scenarioOf({
    dependencies: [{ guards: { rateLimiter } }],
    actions: sendPattern(0, 100, 'SSS'),
  });
  expect(said(scenario, 250)).toContain(english);
  expect(said(scenario, 250, 'zh')).toContain(chinese);
});

it.each([
  ['the rate limiter', { rateLimiter: { kind: 'tokenBucket', limit: 1, capacity: 1 } }],
  ['the full bulkhead', { bulkhead: { size: 1 } }],
])('says that a rejection by %s counts as a failure, if a breaker counts', (guard, guards) => {
  const draft = { dependencies: [{ guards }], actions: sendPattern(0, 10, 'SS') };
  const rejected = `Call 2 was rejected by ${guard}`;
  expect(said(scenarioOf(draft), 10)).toContain(`${rejected}, so it counts as a failure and took`);
  const alone = { ...draft, breakers: [], dependencies: [{ guards, breaker: null }] };
  expect(said(scenarioOf(alone), 10)).toContain(`${rejected}. No breaker is counting.`);
});

it('says why four failures do nothing and a success opens it', () => {
  expect(said(byHand('FFFFS'), 3600)).toBe(
    'Call 4 failed and took slot 3. The window holds only 4 of the 5 calls needed, so nothing is judged and the breaker stays CLOSED.',
  );
  expect(said(byHand('FFFFS'), 4600, 'zh')).toBe(
    '第 5 次调用成功，写入槽位 4。失败率 4/5 = 80%，达到阈值 50%，且已满足最小调用数 5，触发熔断：OPEN 5 s。',
  );
});

it('says that only a call can end a wait that is over', () => {
  expect(said(byHand('FFFFS'), 9600)).not.toContain('only the next call');
  expect(said(byHand('FFFFS'), 9601)).toContain('only the next call');
});

it('says that one more failure opens it only when that is so, and hints are wanted', () => {
  const hint = 'One more failure opens it.';
  expect(said(byHand('SSSFF'), 4600)).toContain(hint);
  expect(said(byHand('SSSFF'), 4600, 'en', false)).not.toContain(hint);
  // The next result overwrites a failure, so the rate would stay at 40%.
  expect(said(byHand('FSSSSSSFFF'), 9600)).not.toContain(hint);
});

it('says nothing of expiry when Hystrix counts the success that closed it', () => {
  const config = { requestVolumeThreshold: 2, sleepWindowMs: 1000, rollingWindowMs: 60_000 };
  const scenario = scenarioOf({
    breakers: [{ library: 'hystrix', config }],
    actions: sendPattern(0, 2000, 'FFFS'),
  });
  const run = new Run(scenario).compute();
  const later = run.moves.find(({ to }) => to === 'CLOSED').t + 900;
  expect(breakerOf(run.frameAt(later), 0).readings[0].calls).toBe(1);
  expect(said(scenario, later)).toMatch(/CLOSED/);
  expect(said(scenario, later)).not.toContain('have left the window');
});

it('says so when late results have changed the count that opened it', () => {
  const note = 'Late results have changed the count since.';
  const scenario = { ...presetScenario('by-hand'), actions: sendPattern(0, 100, 'FFFFFSS') };
  const openedAt = new Run(scenario).compute().moves[0].t;
  expect(said(scenario, openedAt + 50)).not.toContain(note);
  expect(said(byHand('FFFFS'), 6000)).not.toContain(note);
  const playing = { paused: false, hints: true };
  const frame = new Run({ ...scenario, actions: sendPattern(0, 0, 'FFFFFSS') }).frameAt(1500);
  expect(plainText(narrate(frame, 0, 'en', playing).markup)).toMatch(
    /5 of 5 failed.* Late results/,
  );
});

it('says so when traffic has changed the count since a click’s result', () => {
  const outage = presetScenario('outage');
  const scenario = { ...outage, actions: [...outage.actions, ...sendPattern(1100, 0, 'F')] };
  expect(said(scenario, 1901)).toMatch(/only 3 of the 5 .*CLOSED\.$/);
  expect(said(scenario, 2350)).toMatch(/only 3 of the 5 .* More results have come in since\.$/);
});

it.each([
  ['CLOSED', 'HALF_OPEN'],
  ['METRICS_ONLY', 'OPEN'],
  ['METRICS_ONLY', 'HALF_OPEN'],
])('stays %s when told to go %s, as the library does, and says so', (from, to) => {
  const actions = [from, to].map((state, at) => ({
    type: 'operate',
    at,
    dependency: 0,
    to: state,
  }));
  const scenario = { ...presetScenario('by-hand'), actions };
  expect(new Run(scenario).frameAt(1).breakers[0].state).toBe(from);
  expect(said(scenario, 1)).toBe(`Resilience4j refuses a move to ${to} from this state.`);
});

it('words every entry of any run in both languages', () => {
  const property = fc.property(busyScenario, (scenario) => {
    const frame = new Run(scenario).frameAt(scenario.durationMs);
    for (const language of ['en', 'zh']) {
      const sentences = ['present', 'past'].flatMap((tense) =>
        frame.recent.map((entry) => describeEntry(entry, scenario, language, tense)),
      );
      sentences.push(narrate(frame, 0, language, { paused: false, hints: true }).markup);
      const broken = sentences
        .map(plainText)
        .filter((text) => /undefined|NaN|Infinity|[{}*`|[\]]|[^.。]$/.test(text));
      expect(broken).toEqual([]);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 80 });
});

it.each([
  [{ errorPercent: 100 }, 'The service is down now.', '下游宕机了。'],
  [{ errorPercent: 30 }, 'flaky now: 30% of calls fail.', '时好时坏：出错率 30%。'],
  [{ latencyMs: 9000 }, 'slow now: a typical call takes 9 s.', '变慢了：一次调用通常要 9 s。'],
  [{}, 'The service is healthy now.', '下游现在是健康的。'],
])('says what a healthy service set to %o really does', (changes, english, chinese) => {
  const scenario = { ...byHand(''), actions: [setService(0, 'healthy', changes)] };
  expect(said(scenario, 500)).toContain(english);
  expect(said(scenario, 500, 'zh')).toContain(chinese);
});

it('puts the wait that a rejected call met in the past', () => {
  const scenario = byHand('FFFFSS');
  expect(said(scenario, 5000)).toContain('is OPEN for 4.6 s more');
  expect(said(scenario, 9300)).toContain('was OPEN, with 4.6 s to go then');
  expect(said(scenario, 9300, 'zh')).toContain('当时 OPEN 还剩 4.6 s');
});

it('puts the count of a time window that has emptied in the past', () => {
  const scenario = byHand('FFFF');
  const [spec] = scenario.breakers;
  scenario.breakers = [{ ...spec, config: { ...spec.config, slidingWindowType: 'TIME_BASED' } }];
  expect(said(scenario, 5000)).toContain('holds only 4 of the 5');
  expect(said(scenario, 20_000)).toMatch(/held only 4 of the 5 .* have left the window since/);
  expect(said(scenario, 20_000, 'zh')).toContain('当时只有 4 次');
});

const hasCount = ({ readings }, count, calls) =>
  readings.some((reading) => reading.count === +count && reading.calls === +calls);

/** What a sentence can claim of the present, in each language, and whether the pictures agree. */
const CLAIMS = [
  [
    /is OPEN for ([\d.]+) (m?s) more/,
    /OPEN 还要持续 ([\d.]+) (m?s)/,
    ({ until }, [amount, unit], t) => Math.abs(amount * (unit === 's' ? 1000 : 1) - until + t) < 51,
  ],
  [/holds only (\d+)/, /现在只有 (\d+)/, ({ readings }, [calls]) => readings[0].calls === +calls],
  [
    /(\d+) of (\d+) \w+ = \S+ (?:is|reaches)(?!.*CLOSED again)/,
    /(?:^|。)(?:失败率|慢调用比例) (\d+)\/(\d+)/,
    (breaker, [count, calls]) => hasCount(breaker, count, calls),
  ],
  [
    /A new snapshot: (\d+) of (\d+)/,
    /新快照：失败率 (\d+)\/(\d+)/,
    (breaker, [count, calls]) => hasCount(breaker, count, calls),
  ],
  [/permit: (\d+) left/, /名额，还剩 (\d+)/, ({ probes }, [left]) => probes.left === +left],
  [
    /(\d+) of \d+ probe results are/,
    /。探测结果已回来 (\d+)/,
    ({ readings }, [calls]) => readings[0].calls === +calls,
  ],
  [
    /the breaker (?:is|stays|goes|goes back to|moves to) (CLOSED|OPEN|HALF_OPEN)/,
    /(?:熔断器是|当前是|(?<!底层)状态是) (CLOSED|OPEN|HALF_OPEN)/,
    ({ state }, [said]) => state === said,
  ],
  [/tried again in/, /将在 \d\S* m?s 后重试/, (_breaker, _figures, t, at) => t === at],
];

it('claims nothing of the present that the pictures contradict, all through any run', () => {
  const met = new Set();
  const property = fc.property(busyScenario, fc.boolean(), (busy, isSparse) => {
    const dependencies = busy.dependencies.map((each) =>
      isSparse ? { ...each, traffic: { kind: 'random', perSecond: 2 } } : each,
    );
    const stop = { type: 'traffic', at: 5000, dependency: 0, kind: 'off', perSecond: 1 };
    const actions = [...busy.actions, stop];
    const run = new Run({ ...busy, dependencies, actions, durationMs: 16_000 });
    for (let t = 0; t < 16_000; t += t < 7000 ? 50 : 500) {
      const frame = run.frameAt(t);
      const breaker = breakerOf(frame);
      if (!breaker) return;
      ['en', 'zh'].forEach((language, column) => {
        const { markup, at } = narrate(frame, 0, language, { paused: t % 100 === 0, hints: true });
        const text = plainText(markup);
        for (const claim of CLAIMS) {
          const figures = claim[column].exec(text)?.slice(1);
          if (!figures) continue;
          met.add(claim[column]);
          expect(claim[2](breaker, figures, t, at), `${t} ms: ${text}`).toBe(true);
        }
      });
    }
  });
  fc.assert(property, { seed: 5, numRuns: 100, endOnFailure: true });
  expect(CLAIMS.flatMap(([en, zh]) => [en, zh]).filter((claim) => !met.has(claim))).toEqual([]);
}, 60_000);

it.each([
  [{}, true],
  [{ bulkhead: { kind: 'threadPool', size: 1 } }, false],
])('says that a call hangs only if no guard can hold it back: %j', (guards, isSaid) => {
  const dependencies = [{ traffic: { kind: 'off' }, guards }];
  const scenario = scenarioOf({ dependencies, actions: [send(0, 'slow'), send(100, 'hang')] });
  const [entry] = new Run(scenario).compute().entriesAfter(99, 1);
  expect(describeEntry(entry, scenario, 'en', 'present').includes('hangs')).toBe(isSaid);
});

it('counts a long wait down in minutes or hours', () => {
  const left = [9000, 600_000, 86_388_000].map(formatCountdown);
  expect(left).toEqual(['9.0 s', '10 min', '24 h']);
});
