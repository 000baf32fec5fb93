import { describe, expect, it } from 'vitest';
import { guessColumns, type Columns } from './columns';
import payments from './fixtures/payments.csv?raw';
import { mergeSeries, MOST_MERGED_PHASES } from './merge';
import { MetricsError, type MetricsProblem } from './problems';
import { seriesOf, type Series } from './series';
import { MAX_METRICS_BYTES, readTable } from './table';

const USUAL = { fromMs: 0, perSecond: 7, latencyMs: 70, errorPercent: 0.7 };

function read(text: string, chosen: Columns = {}): Series {
  const table = readTable(text);
  return seriesOf(table, { ...guessColumns(table), ...chosen }, USUAL);
}

/** Each phase as its start in seconds, traffic, latency and errors. */
function phases(text: string, chosen?: Columns): number[][] {
  return mergeSeries(read(text, chosen)).phases.map((phase) => [
    phase.fromMs / 1000,
    phase.perSecond,
    phase.latencyMs,
    phase.errorPercent,
  ]);
}

function problem(text: string): MetricsProblem | undefined {
  try {
    read(text);
  } catch (error) {
    if (error instanceof MetricsError) return error.problem;
    throw error;
  }
}

const INCIDENT = [
  [0, 200, 400, 1],
  [300, 200, 3000, 20],
  [720, 200, 400, 1],
];

describe('the same incident', () => {
  const [heading, ...rows] = payments.trim().split('\n');
  const semicolons = payments.replaceAll(',', ';');

  it.each([
    ['as Grafana saves it', payments],
    ['with semicolons and decimal commas', semicolons.replaceAll('.', ',')],
    ['copied from a spreadsheet', payments.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
    ['for Excel', `\uFEFFsep=,\r\n${payments}`],
    ['under a title, with empty rows', `Payments,,,\nExported,2026-03-05,,\n,,,\n${payments}\n\n`],
    ['with a row of units', ['Time,Calls,Latency,Errors', ',-,s,%', ...rows].join('\n')],
    ['above a total', `${payments}Total,3000,,`],
    ['newest first', [heading, ...[...rows].reverse()].join('\n')],
    ['with no headings', rows.join('\n')],
    ['with rows missing', payments.replace(/.*14:0[78].*\n/g, '').replace('200.5,3', '200,3')],
    ['with empty cells', payments.replace(/(14:08:00),.*/, '$1,,NaN,null')],
    ['lined up with spaces', payments.replaceAll(',', '   ')],
  ])('%s', (_, text) => expect(phases(text)).toEqual(INCIDENT));

  it.each([
    'Time,rps,p99,p50,5xx\n14:00,200 req/s,2 s,400 ms,1%\n14:05,0.2K req/s,9 s,3.00 s,20%',
    'minute,Failed requests,Request duration (ms),Requests/min\n0,120,400,12000\n5,2400,3000,12000',
    '时间,成功率,平均耗时(毫秒),请求数\n１４：００,99,400,"60,000"\n14:05,80,"3,000",6万',
    'Time,QPS,2xx,4xx,5xx/s,50th\n14:00,200,197,1,2,400 ms\n14:05,200,159,1,40,3 s',
    'Time,Requests/min,Errors/s,p50 (ms)\n14:00,12000,2,400\n14:05,12000,40,3000',
    'Time,Requests/s,503 Service Unavailable,p50 (ms)\n14:00,200,2,400\n14:05,200,40,3000',
    '时间,QPS,不可用比例(%),耗时(ms)\n14:00,200,1,400\n14:05,200,20,3000',
    'From | Calls / s | Median | Errors\n0:00 | 200 | 0.4 | 0.01\n5:00 | 200 | 3 | 0.2',
  ])('in other columns and units: %s', (text) => {
    expect(phases(text)).toEqual(INCIDENT.slice(0, 2));
  });
});

it.each([
  ['2026-02-28T23:58:00Z', '2026-03-01T08:03:00+08:00'],
  ['2028/2/28 23:58', '2028/2/29 0:03'],
  ['2028年12月31日 23:58:00', '2029年1月1日 00:03:00'],
  ['2026/3/4 上午11:58:00', '2026/3/4 下午12:03:00'],
  ['04.03.2026 23:58', '05.03.2026 00:03'],
  ['03/04/26 11:58 PM', '03/05/26 12:03 AM'],
  ['Mar 31, 2026 @ 23:58:00.000', 'Apr 1, 2026 @ 00:03:00.000'],
  ['31-Mar-26 23:58', '1-Apr-26 00:03'],
  ['23:58', '00:03'],
  ['1772668680000', '1772668980000'],
  ['1772668680', '1772668980'],
  ['46085.998611', '46086.002083'],
])('%s is five minutes before %s', (first, second) => {
  expect(phases(`Time;rps\n${first};1\n${second};2.5`).map(([at]) => at)).toEqual([0, 300]);
});

describe('headings that are PromQL', () => {
  const calls = (labels = '') => `sum(rate(http_server_requests_seconds_count${labels}[1m]))`;
  const MEDIAN = 'histogram_quantile(0.5, sum(rate(http_seconds_bucket{le!="0.95"}[1m])) by (le))';
  const MEAN = `sum(rate(http_server_requests_seconds_sum[1m])) / ${calls()}`;
  const tableOf = (headings: string[], ...rows: number[][]) =>
    [['Time', ...headings], ...rows.map((row, index) => [`14:0${5 * index}`, ...row])]
      .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join())
      .join('\n');

  it.each([
    [calls('{outcome="SERVER_ERROR"}'), 2, 40],
    [calls('{uri="/pay/ok",status=~"5.."}'), 2, 40],
    ['increase(http_errors_total[1m])', 120, 2400],
    ['increase(http_errors_total[5m]) / 300', 2, 40],
    ['SUM(RATE(ENVOY_CLUSTER_UPSTREAM_RQ_5XX[$__rate_interval]))', 2, 40],
    [calls('{error!="none"}'), 2, 40],
    [calls('{grpc_code=~"Unavailable|Internal"}'), 2, 40],
    [calls('{classification="failure"}'), 2, 40],
    ['sum(rate(hystrix_execution_total{event="failure"}[1m]))', 2, 40],
    [`rate(payment_success_total[1m]) / ${calls()}`, 0.99, 0.8],
    [`${calls('{success="true"}')} / ${calls()}`, 0.99, 0.8],
    [`${calls('{status!="404",outcome="SERVER_ERROR"}')} / ${calls()}`, 0.01, 0.2],
    [`${calls('{status=~"5.."}')} * 100 / ${calls()}`, 1, 20],
    ...['[45]..', '[4-5].*', '4..|5..', '(4|5)..', '429|5..'].flatMap((pattern) => [
      [calls(`{status=~"${pattern}"}`), 2, 40],
      [`${calls(`{status!~"${pattern}"}`)} / ${calls()}`, 0.99, 0.8],
    ]),
    [`(${calls()} - ${calls('{status=~"5.."}')}) / ${calls()}`, 0.99, 0.8],
    [`(${calls()} - ${calls('{status=~"2.."}')}) / ${calls()}`, 0.01, 0.2],
    [`1 - (${calls()} - ${calls('{status=~"5.."}')}) / ${calls()}`, 0.01, 0.2],
    ['sum:trace.servlet.request.errors{service:pay}.as_rate()', 2, 40],
    ['sum:request.errors{*}.as_rate() / sum:request.hits{*}.as_rate()', 0.01, 0.2],
    ['Failure rate(%)', 1, 20],
    ['Success rate(%)', 99, 80],
    ['error rate(5m)', 0.01, 0.2],
    [`${calls('{outcome!="SUCCESS"}')} / ${calls()}`, 0.01, 0.2],
    [`100 * ${calls('{code!~"2.."}')} / ${calls()}`, 1, 20],
    [`${calls('{status!~"5.."}')} / ${calls()}`, 0.99, 0.8],
    [`1 - ${calls('{outcome="SUCCESS"}')} / ${calls()}`, 0.01, 0.2],
  ])('reads errors from %s', (errors, first, second) => {
    for (const latency of [MEDIAN, MEAN]) {
      const headings = [errors, latency, calls('{job="error-pages",uri="/a/{b}/c",status!="404"}')];
      const text = tableOf(headings, [first, 0.4, 200], [second, 3, 200]);
      expect(phases(text)).toEqual(INCIDENT.slice(0, 2));
    }
  });

  it.each([
    ['histogram_quantile(0.5, rate(duration_milliseconds_bucket{to=~"pay.*"}[5m]))', 4],
    ['histogram_quantile(0.5, rate(duration_ms_bucket[5m]))', 4],
    ['1000 * histogram_quantile(0.5, rate(duration_seconds_bucket[5m]))', 4],
    ['histogram_quantile(0.5, rate(duration_seconds_bucket[5m]))', 4000],
  ])('reads 4 under %s as %i ms, and passes over another mean', (latency, ms) => {
    const pauses = 'rate(gc_pause_seconds_sum[1m]) / rate(gc_pause_seconds_count[1m])';
    const text = tableOf([pauses, latency], [0.1, 4], [0.2, 45]);
    expect(read(text).samples[0].latencyMs).toBe(ms);
  });

  it.each([
    'http_server_duration_milliseconds',
    'resilience4j_circuitbreaker_calls_seconds',
    'feign_Client_seconds',
  ])('reads the calls and their mean time from the timer %s', (timer) => {
    const [sum, count] = ['sum', 'count'].map((part) => `sum(rate(${timer}_${part}[1m]))`);
    const size = 'rate(http_request_bytes_sum[1m]) / rate(http_request_bytes_count[1m])';
    const time = timer.includes('milli') ? 400 : 0.4;
    const text = tableOf([count, size, `${sum} / ${count}`], [200, 9, time], [200, 9, time]);
    expect(read(text).samples[0]).toMatchObject({ perSecond: 200, latencyMs: 400 });
  });

  it.each(['404', '451', '4..', '40[45]'])('takes no measure from the status %s', (status) => {
    const some = calls(`{status=~"${status}"}`);
    const text = tableOf([some, `${some} / ${calls()}`, calls()], [9, 0.5, 18], [9, 0.5, 18]);
    expect(Object.keys(guessColumns(readTable(text)))).not.toContain('errors');
    expect(read(text).samples[0].perSecond).toBe(18);
  });

  it.each([
    'status=~"2..|3..|4..|5.."',
    'status=~"5..|4..|2.."',
    'status=~"[2-5].."',
    'status=~"[1-5].."',
    'status=~"[2345].."',
    'outcome=~"SUCCESS|SERVER_ERROR"',
  ])('takes %s, which has good and bad ends, for all the calls', (filter) => {
    const text = tableOf([calls(`{${filter}}`), calls('{status="500"}')], [200, 2], [200, 40]);
    expect(read(text).samples[1]).toMatchObject({ perSecond: 200, errorPercent: 20 });
  });

  it.each([
    ['2m', 120],
    ['1h', 3600],
    ['$__interval', 300],
  ])('takes an increase over %s for the calls of %i s', (range, seconds) => {
    const headings = ['', '{code="500"}'].map((only) => `increase(calls_total${only}[${range}])`);
    const row = [200 * seconds, 40 * seconds];
    expect(read(tableOf(headings, row, row)).samples[0]).toMatchObject({
      perSecond: 200,
      errorPercent: 20,
    });
  });

  it.each([
    ['http_requests_total', [900, 2100, 3300, 4400], true],
    ['http_requests_total', [900, 2100, 3300, 800], false],
    ['http_requests_total', [0, 0, 400, 400], false],
    ['request_count', [900, 2100, 3300, 4400], false],
    ['request_count', [1, 2, 3, 4, 5, 6, 7, 8, 9], true],
    ['requests', [1, 2, 3, 4, 5, 6, 7, 8, 9], false],
  ])('takes %s at %j for a counter, which it refuses: %s', (column, values, isRefused) => {
    const text = [`Time,${column}`, ...values.map((value, at) => `14:0${at},${value}`)].join('\n');
    expect(problem(text)).toEqual(isRefused ? { code: 'runningTotal', column } : undefined);
  });
});

it('takes status codes over the figures for headings', () => {
  const { headings, rows } = readTable('Time,200,500\n10:00,100,1\n10:01,110,60');
  expect([headings, rows.length]).toEqual([['Time', '200', '500'], 2]);
});

it('joins a row of units to such headings', () => {
  const { headings } = readTable('Time,4xx,5xx\n,%,%\n10:00,1,1\n10:01,2,60');
  expect(headings).toEqual(['Time', '4xx %', '5xx %']);
});

it.each([
  ['平均RT', 2, 25, 'ms'],
  ['RT', 0.4, 3, 's'],
  ['latency', 20, 25, 'ms'],
  ['latency', 1, 25, 's'],
  ['latency (s)', 20, 25, 's'],
])('reads %s from %d to %d in %s', (heading, least, most, unit) => {
  const table = readTable(`time,${heading}\n0,${least}\n60,${most}`);
  expect(guessColumns(table).latency.unit).toBe(unit);
});

it('keeps the usual value of a measure with no column', () => {
  expect(phases('time,errors %\n0,1\n60,50')[1]).toEqual([60, 7, 70, 50]);
});

it('takes a long gap in errors for none, and counts the cells that it filled', () => {
  const errors = ['', '', '', '', '20', '', '20', '', '', '', ''];
  const text = ['time,rps,errors %', ...errors.map((cell, at) => `${at},5,${cell}`)].join('\n');
  expect(phases(text).map(([at, , , percent]) => [at, percent])).toEqual([
    [0, 0],
    [4, 20],
    [7, 0],
  ]);
  expect(read(text)).toMatchObject({ filledCells: 1, errorlessCells: 8, durationMs: 11_000 });
});

it('asks which mark 1.250 has, and heeds the answer', () => {
  const text = 'time;latency ms\n0;400\n60;1.250';
  expect(problem(text)).toEqual({ code: 'unclearNumber', row: 3, value: '1.250' });
  expect(phases(text, { decimalMark: ',' })[1][2]).toBe(1250);
});

it.each<[string, Partial<MetricsProblem>]>([
  ['resilience4j:\n  circuitbreaker: {}', { code: 'noTable' }],
  ['PK\x03\x04\0\0', { code: 'notText' }],
  ['time,rps\n0,5', { code: 'oneRow' }],
  ['time,cpu\n0,5\n1,6', { code: 'noMeasure' }],
  ['time,rps\n0,5\n1,about 6', { code: 'badNumber', row: 3 }],
  ['time,rps\n0,5\n\n1,-6', { code: 'badNumber', row: 4 }],
  ['time,rps\n0,5\n1,6 MB', { code: 'badUnit', value: '6 MB' }],
  ['time,rps\n14:00,5\nnoon,6\n14:02,7', { code: 'badTime', row: 3 }],
  ['time,rps\n14:00,5\n14:00,6', { code: 'repeatedTime', row: 3 }],
  ['time,rps,latency\n0,5,0,4\n1,5,3', { code: 'extraCells', row: 2 }],
  ['time,rps,errors/s\n0,5,1\n1,5,6', { code: 'tooManyErrors', row: 3 }],
  ['time,errors/s\n0,1\n1,6', { code: 'countNeedsTraffic' }],
  ['time,rps\n2026-03-04 14:00,5\n2026-03-06 14:00,6', { code: 'tooLong' }],
])('refuses %j', (text, expected) => expect(problem(text)).toMatchObject(expected));

it('refuses more than 5 MB, counted in bytes', () => {
  expect(problem('秒'.repeat(MAX_METRICS_BYTES / 3 + 1))).toEqual({ code: 'tooLarge' });
});

describe('a long series', () => {
  function series(count: number, rowAt: (second: number, noise: number) => number[]): string {
    const rows = Array.from({ length: count }, (_, at) => {
      const noise = 1 + (((at * 7919) % 21) - 10) / 100;
      return [at, ...rowAt(at, noise)].join();
    });
    return ['seconds,rps,latency ms,errors %', ...rows].join('\n');
  }

  it('loses its noise, and keeps a short spike to the second', () => {
    const text = series(2100, (at, noise) =>
      at >= 1050 && at < 1071 ? [200, 3000 * noise, 20] : [200 * noise, 400, noise],
    );
    expect(phases(text)).toEqual([
      [0, 200, 400, 1],
      [1050, 200, 2990, 20],
      [1071, 200, 400, 1],
    ]);
  });

  it('keeps its failed calls when a ramp becomes steps', () => {
    const merged = phases(series(1000, (at) => [10, 400, at / 10]));
    const failed = merged.map(([at, , , percent], index) => {
      return ((merged[index + 1]?.[0] ?? 1000) - at) * percent;
    });
    expect(merged).toHaveLength(MOST_MERGED_PHASES);
    expect(failed.reduce((sum, each) => sum + each) / 1000).toBeCloseTo(49.95, 1);
  });

  it('is divided down to the traffic that a run can hold', () => {
    const { phases: merged, divisor } = mergeSeries(read('time,rps\n0,900\n60,4500'));
    expect([divisor, ...merged.map(({ perSecond }) => perSecond)]).toEqual([5, 180, 900]);
  });
});
