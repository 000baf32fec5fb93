/** Each claim of the story, checked against the engine. */
import { describe, expect, it } from 'vitest';
import { Observed } from '../../../course/lessons/observed';
import { BUCKETS, buckets, MINIMUM, minimum, ring, TRIPPED } from './counting';
import { EndlessRun, REMEMBERED_MS } from './endless-run';
import { afterPress, scenarioAfter, untouched, type Figure, type Text } from './figure';
import { FIGURES } from './figures';
import { PROBES, probes, STATES, states } from './recovery';
import { cascade, CHECKOUT, HANGING, HEALTHY, limits, OUTCOMES } from './shop';

const MINUTE = 60_000;
const STEP_MS = 100;

/** Someone who presses a figure's buttons and reads its captions. */
class Reader {
  private progress;

  constructor(private readonly figure: Figure) {
    this.progress = untouched(figure);
  }

  get t(): number {
    return this.progress.t;
  }

  get run(): Observed {
    return new Observed(scenarioAfter(this.figure, this.progress.presses), this.t);
  }

  get caption(): Text {
    return this.figure.caption(this.run.frame, this.last);
  }

  private get last(): string | undefined {
    return this.progress.presses.at(-1)?.button;
  }

  press(button: string): this {
    expect(this.figure.offers(this.last)).toContain(button);
    this.progress = afterPress(this.figure, this.progress, button);
    return this;
  }

  wait(ms: number): this {
    this.progress = { ...this.progress, t: this.t + ms };
    return this;
  }

  /** How long it takes for the caption to come. */
  waitFor(caption: Text): number {
    const from = this.t;
    while (this.caption !== caption && this.t < from + MINUTE) this.wait(STEP_MS);
    expect(this.caption).toBe(caption);
    return this.t - from;
  }

  /** The share of checkouts that are turned away over the next while. */
  checkoutsLost(ms: number): number {
    const from = this.t;
    const { run } = this.wait(ms);
    return run.since(from, 'rejected', CHECKOUT) / run.since(from, 'offered', CHECKOUT);
  }
}

it.each(Object.entries(FIGURES).filter(([id]) => id !== 'probes'))(
  'nothing breaks in %s while the reader only watches',
  (_, figure) => {
    const { dependencies } = new Reader(figure).wait(10 * MINUTE).run.frame;
    for (const { totals } of dependencies) expect(totals.failed + totals.rejected).toBe(0);
  },
);

describe('the cascade', () => {
  const trying = (remedy: string): Reader => new Reader(cascade).press('slow').press(remedy);

  it.each([0, 1234, 20_050, 3 * MINUTE])('kills checkout when slowed after %i ms', (ms) => {
    const reader = new Reader(cascade).wait(ms);
    expect(reader.caption).toBe(HEALTHY);
    expect(reader.press('slow').waitFor(OUTCOMES.slow.after)).toBeLessThan(6000);
    const { threads, dependencies } = reader.run.frame;
    expect([...(threads?.owners ?? [])]).toEqual(Array(16).fill(0));
    expect(dependencies[CHECKOUT].health).toBe('healthy');
    expect(reader.checkoutsLost(5 * MINUTE)).toBeGreaterThan(0.85);
  });

  it('is put off for a few seconds by twice the threads', () => {
    const plainMs = new Reader(cascade).press('slow').waitFor(OUTCOMES.slow.after);
    const reader = trying('threads');
    const boughtMs = reader.waitFor(OUTCOMES.threads.after) - plainMs;
    expect(boughtMs).toBeGreaterThan(2000);
    expect(boughtMs).toBeLessThan(5000);
    expect([...(reader.run.frame.threads?.owners ?? [])]).toEqual(Array(32).fill(0));
    expect(reader.checkoutsLost(5 * MINUTE)).toBeGreaterThan(0.75);
  });

  it('goes on with retries, which send the slow service more calls', () => {
    const reader = trying('retry');
    reader.waitFor(OUTCOMES.retry.after);
    expect(reader.run.results().at(-1)).toMatchObject({ ending: 'timeout', durationMs: 3000 });
    const plain = new Reader(cascade).press('slow').run;
    const attempts = (run: Observed, t: number): number => run.at(t).totals().attempts;
    expect(attempts(reader.run, reader.t)).toBeGreaterThan(attempts(plain, reader.t));
    expect(attempts(reader.run, 5 * MINUTE)).toBeGreaterThan(2 * attempts(plain, 5 * MINUTE));
    expect(reader.checkoutsLost(5 * MINUTE)).toBeGreaterThan(0.85);
  });

  it('ends with a breaker, where the timeout alone would not do', () => {
    const reader = trying('stop');
    expect(reader.waitFor(OUTCOMES.stop.after)).toBeLessThan(6000);
    expect(reader.run.state()).toBe('OPEN');
    expect(reader.checkoutsLost(10 * MINUTE)).toBe(0);
    expect(reader.caption).toBe(OUTCOMES.stop.after);

    const { scenario } = reader.run;
    const dependencies = scenario.dependencies.map((each) => ({ ...each, breaker: null }));
    const alone = new Observed({ ...scenario, dependencies, breakers: [] }, MINUTE);
    expect(alone.totals(CHECKOUT).rejected).toBeGreaterThan(20);
  });
});

it('goes through the three states, and closes by itself', () => {
  const reader = new Reader(states);
  expect(reader.caption).toBe(STATES.healthy);
  expect(reader.press('break').caption).toBe(STATES.failing);
  reader.waitFor(STATES.open);
  expect(reader.press('repair').caption).toBe(STATES.unaware);
  expect(reader.waitFor(STATES.trying) / 1000).toBeCloseTo(5.25, 0);
  reader.waitFor(STATES.recovered);
  expect(reader.run.path()).toBe('CLOSED OPEN HALF_OPEN CLOSED');
  expect(reader.run.totals().rejectedByBreaker).toBeGreaterThan(0);
});

describe('the ring', () => {
  it('forgets a failure after ten more calls', () => {
    const reader = new Reader(ring).press('failOne').wait(1000);
    expect(reader.caption.en).toContain('1 failed} of the last 10');
    expect(reader.wait(17_000).caption.en).toContain('Every call');
  });

  it('opens at five of ten, for one press a second', () => {
    const reader = new Reader(ring);
    for (let presses = 0; presses < 5; presses += 1) {
      expect(reader.run.state()).toBe('CLOSED');
      reader.press('failOne').wait(1000);
    }
    expect(reader.caption).toBe(TRIPPED.opened);
    expect(reader.run.movesTo('OPEN')[0].reading).toMatchObject({ calls: 10, value: 50 });
    reader.waitFor(TRIPPED.trying);
    expect(reader.run.breaker().window).toMatchObject({ kind: 'ring', marks: { length: 3 } });
    reader.waitFor(TRIPPED.afresh);
  });
});

describe('the buckets', () => {
  it('drop failures with their bucket, after ten seconds', () => {
    const reader = new Reader(buckets).press('failSome');
    reader.waitFor(BUCKETS.aging);
    const keptMs = reader.waitFor(BUCKETS.clean);
    expect(keptMs).toBeGreaterThanOrEqual(9000);
    expect(keptMs).toBeLessThanOrEqual(10_500);
  });

  it('open when enough come before that', () => {
    const reader = new Reader(buckets);
    for (let presses = 0; presses < 4; presses += 1) reader.press('failSome').wait(1000);
    expect(reader.caption).toBe(TRIPPED.opened);
  });
});

it('stays closed at 100% until the fifth call', () => {
  const reader = new Reader(minimum);
  expect(reader.caption).toBe(MINIMUM.empty);
  for (const missing of [4, 3, 2, 1]) {
    expect(reader.press('failOne').wait(1000).caption.en).toContain(`needs ${missing} more`);
    expect(reader.run.breaker().window?.totals.failed).toBe(5 - missing);
  }
  expect(reader.press('failOne').wait(1000).caption).toBe(MINIMUM.opened);
  expect(reader.wait(MINUTE).press('failOne').wait(1000).caption).toBe(MINIMUM.opened);
});

it('says why quick presses count past the minimum', () => {
  const reader = new Reader(minimum);
  for (let press = 0; press < 6; press += 1) reader.press('failOne').wait(100);
  expect(reader.wait(2000).caption).toBe(MINIMUM.overtaken);
  expect(reader.run.breaker().readings[0].calls).toBe(6);
});

describe('the probes', () => {
  it('are three at a time, and keep failing while the service is down', () => {
    const reader = new Reader(probes);
    expect(reader.run.state()).toBe('OPEN');
    const { run } = reader.wait(MINUTE);
    const [first, second] = run.movesTo('HALF_OPEN');
    expect(run.at(second.t - 1).since(first.t - 1, 'attempts')).toBe(3);
    expect((first.t - run.movesTo('OPEN')[0].t) / 1000).toBeCloseTo(4, 0);
    expect(run.movesTo('CLOSED')).toEqual([]);
    expect(reader.caption).toBe(PROBES.down);
  });

  it('close it once the service is repaired, and others are refused meanwhile', () => {
    const reader = new Reader(probes).press('repair');
    expect(reader.caption).toBe(PROBES.waiting);
    reader.waitFor(PROBES.probing);
    const probingMs = reader.waitFor(PROBES.closed);
    expect(reader.run.since(reader.t - probingMs, 'rejectedByBreaker')).toBeGreaterThan(0);
    const closedAt = reader.t;
    expect(reader.wait(MINUTE).run.since(closedAt, 'rejected')).toBe(0);
  });

  it.each([
    [1, 'CLOSED'],
    [2, 'OPEN'],
  ])('with %i of three failing, leave it %s', (failures, state) => {
    const reader = new Reader(ring);
    for (let presses = 0; presses < 5; presses += 1) reader.press('failOne');
    reader.waitFor(TRIPPED.trying);
    for (let presses = 0; presses < failures; presses += 1) reader.press('failOne');
    expect(reader.wait(3000).run.state()).toBe(state);
  });
});

it('needs a timeout to notice calls that hang, and repairs nothing', () => {
  const reader = new Reader(limits).press('hang');
  reader.waitFor(HANGING.blind);
  expect(reader.checkoutsLost(5 * MINUTE)).toBe(1);
  expect(reader.run.path()).toBe('CLOSED');
  expect(reader.run.breaker().window?.totals.failed).toBe(0);

  reader.press('addTimeout').waitFor(HANGING.saved);
  const openedAt = reader.t;
  expect(reader.checkoutsLost(5 * MINUTE)).toBe(0);
  expect(reader.run.since(openedAt, 'succeeded')).toBe(0);
  reader.press('dropTimeout').waitFor(HANGING.blind);
});

it('runs on with a bounded memory, and agrees with a run in one go', () => {
  const { scenario } = new Reader(cascade).press('slow').run;
  const run = new EndlessRun(scenario);
  for (let t = 0; t < 5 * MINUTE; t += 333.3) run.advanceTo(t);
  expect(run.advanceTo(5 * MINUTE)).toEqual(new Observed(scenario, 5 * MINUTE).frame);
  expect(run.samples[0].t).toBe(5 * MINUTE - REMEMBERED_MS);
});
