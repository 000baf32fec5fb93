import { expect, it } from 'vitest';
import { columnAt } from './columns';
import { readMetrics } from './reading';
import { readTable } from './table';

const usual = { fromMs: 0, perSecond: 7, latencyMs: 70, errorPercent: 0.7 };

function tableOf(heading: string, rows = 3): string {
  const lines = Array.from({ length: rows }, (_, second) => `${second},${60 + (second % 7)}`);
  return [`Time (s),${heading}`, ...lines].join('\n');
}

it('keeps a choice of columns through an edit, but not for other headings', () => {
  const { sample, columns } = readMetrics({ text: tableOf('Requests/s'), usual });
  const traffic = { index: 1, unit: 'perMinute' } as const;
  const choice = { headings: sample!.headings, columns: { ...columns, traffic } };
  const trafficIn = (text: string) =>
    readMetrics({ text, choice, usual }).series?.samples[0].perSecond;
  expect(trafficIn(tableOf('Requests/s', 4))).toBe(1);
  expect(trafficIn(tableOf('QPS'))).toBe(60);
});

it('gives the columns beside a problem, so that other ones can be chosen', () => {
  const reading = readMetrics({ text: tableOf('Apples'), usual });
  expect(reading.problem).toEqual({ code: 'noMeasure' });
  expect(reading.sample?.headings).toEqual(['Time (s)', 'Apples']);
});

it('guesses a unit from the sample as from the whole table', () => {
  const text = tableOf('Latency', 5000);
  const { sample, series } = readMetrics({ text, usual });
  expect([sample?.rows.length, series?.samples.length]).toEqual([500, 5000]);
  expect(columnAt(sample!, 'latency', 1)).toEqual(columnAt(readTable(text), 'latency', 1));
});
