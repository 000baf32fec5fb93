/** Grafana names a series after its PromQL unless it has a legend. This says what a query measures. */

const QUANTILE = /histogram_quantile\(\s*(0?\.\d+)/;
const RATE = /\b(i?rate|increase)\(/;
const DIVISION = /\)\s*\/\s*(?=[a-z(])/i;
/** Only the labels that tell how a call ended: a URI or a job may have any word in it. */
const OUTCOME = /\w*(?:status|code|outcome|result|kind)\w*\s*([=!])[=~]?\s*"([^"]*)"/gi;
const BAD = /^\(?(\[?[45]|.*(err|fail))/i;
const GOOD = /^\(?(\[?2|success|ok)/i;
const RAW_COUNTER = /^[\w:]+_(total|count)(\{.*\})?$/;

type Calls = 'all' | 'failed' | 'succeeded';

function callsIn(query: string): Calls {
  if (/err|fail/i.test(query.replace(/\{[^]*\}/, ''))) return 'failed';
  for (const [, operator, value] of query.matchAll(OUTCOME)) {
    const isBad = BAD.test(value);
    if (isBad || GOOD.test(value)) return isBad === (operator === '=') ? 'failed' : 'succeeded';
  }
  return 'all';
}

/** Nothing if the query scales it, so that the figures decide. */
function latencyUnit(query: string): string {
  if (query.includes('*')) return '';
  return /_(milliseconds|seconds)_/.exec(query)?.[1] ?? '';
}

function shareHeading(query: string, calls: Calls): string {
  const isTurned = /^[\s(]*(100\s*\*[\s(]*)?1(00)?\s*-/.test(query);
  const name = (calls === 'succeeded') === isTurned ? 'Error' : 'Success';
  return /\b100\s*\*|\*\s*100\b/.test(query) ? `${name} %` : `${name} ratio`;
}

function countUnit(query: string): string {
  if (!query.includes('increase(')) return /\*\s*60\b/.test(query) ? '/min' : '/s';
  return /\[(1m|60s)\]/.test(query) ? '/min' : ' count';
}

/** A heading that a person would give the query. Any other heading stays as it is. */
export function plainHeading(heading: string): string {
  const quantile = QUANTILE.exec(heading)?.[1];
  if (quantile) return `p${Math.floor(100 * Number(quantile))} latency ${latencyUnit(heading)}`;
  if (!RATE.test(heading)) return heading;

  const [top, bottom] = heading.split(DIVISION);
  if (bottom && /_sum\b/.test(top)) return `Mean latency ${latencyUnit(heading)}`;
  const calls = callsIn(top);
  if (bottom) return shareHeading(heading, calls);
  // A count of successes is neither the traffic nor the errors.
  return { all: 'Requests', failed: 'Errors', succeeded: 'OK' }[calls] + countUnit(heading);
}

export function namesCounter(heading: string): boolean {
  return RAW_COUNTER.test(heading);
}
