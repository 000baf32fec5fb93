import { expect, it } from 'vitest';
import { laneScenario } from '../../scenario/edits';
import { comparisonScenario } from '../../scenario/presets/comparisons';
import { presetScenario } from '../../scenario/presets/presets';
import { Run } from '../../sim/run';
import { legendOf, settingLines } from './image-captions';

const run = new Run(presetScenario('outage')).compute();
const shownUntil = (until: number) => ({ runs: [run], dependency: 0, until });

it('has a legend of only what is drawn, so a question gives nothing away', () => {
  const labels = (until: number) => legendOf(shownUntil(until), 'en').map(({ label }) => label);
  expect(labels(3000)).toEqual(['CLOSED: calls pass', 'failure rate', 'threshold']);
  expect(labels(30_000)).toContain('HALF_OPEN: only probes pass');
});

it('lists the settings, and a label as it was written', () => {
  const [system, lane] = settingLines(shownUntil(0), ['**OPEN** <b>'], 'zh');
  expect(system).toBe('商城 → 库存服务 · 每秒 2 次调用');
  expect(lane).toContain('**OPEN** <b> · Resilience4j · 最近 10 次调用');
});

it('gives the load on the end of a chain for each lane', () => {
  const chain = comparisonScenario('retry-chain');
  const runs = [0, 1].map((lane) => new Run(laneScenario(chain, lane)).compute());
  const [, ...lanes] = settingLines({ runs, dependency: 0, until: 30_000 }, [], 'en');
  const ratios = lanes.map((line) => {
    const [, calls, users] = /: (\d+), for (\d+) from users$/.exec(line.replace(/,(?=\d)/g, ''));
    return Math.round(Number(calls) / Number(users));
  });
  expect(ratios[0]).toBe(1);
  expect(ratios[1]).toBeGreaterThan(5);
});
