/** Grafana names a series after its PromQL unless it has a legend. This says what a query measures. */

const QUOTED = /"[^"]*"/g;
const LABELS = /\{[^}]*\}/g;
const QUANTILE = /histogram_quantile\(\s*(0?\.\d+)/;
/** With its range, which a heading such as "Failure rate(%)" lacks. */
const RATE = /\b(?:i?rate|(increase))\(\s*[\w:]+\s*\[([^\]]+)\]/;
const DIVISION = /\/\s*(?=[a-z(])/;
const SCALING = /([*/])\s*(\d+)|(\d+)\s*\*/g;
const LATENCY_SUM = /(request|response|latency|duration|http|rpc|call|feign)\w*_sum\b/;
const CALL_COUNT = /req|rq|call|resp|handled|execution|err|fail|(http|rpc|feign)\w*_count\b/;
/** As in `1 - x`, and in `(x - y) / x`. Each gives the share of the calls that it does not name. */
const COMPLEMENTS = [/^[\s(]*(100\s*\*[\s(]*)?1(00)?\s*-/, /\)\s*-[\s(]*[a-z]/];
/** Only the labels that tell how a call ended: a URI or a job may have any word in it. */
const OUTCOME =
  /\b(\w*(?:status|code|outcome|result|event|kind|class|success|error|exception)\w*)\s*([=!])[=~]?\s*"([^"]*)"/g;
/** A pattern such as `[45]..` or `429|5..` takes in the server's errors too. */
const BAD = /(^|\|)\W*(5|\d[\d-]*5\])|err|fail|unavailable|internal|deadline|timeout/;
const GOOD = /(^|\|)\W*(2|1-[2-5]|success|ok)/;
const NEITHER = /^\W*[34]/;
const RAW_COUNTER = /^[\w:]+_(total|seconds_count|(count))(\{.*\})?$/;
const RANGE_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600 };

type Calls = 'all' | 'failed' | 'succeeded' | 'others';

/** Of the same length, so that a place in it is a place in the query. */
function withoutLabels(query: string): string {
  const blank = (part: string): string => ' '.repeat(part.length);
  return query.replace(QUOTED, blank).replace(LABELS, blank);
}

/** Whether a label's value stands for a good end. Undefined for neither, as a 404 is, or both. */
function isGoodEnd(label: string, value: string): boolean | undefined {
  if (label.includes('success')) return value === 'true';
  if (/^(error|exception)$/.test(label)) return /^(none|false|)$/.test(value);
  const isGood = GOOD.test(value);
  return isGood === BAD.test(value) ? undefined : isGood;
}

function callsIn(query: string): Calls {
  const name = withoutLabels(query);
  const filters = [...query.matchAll(OUTCOME)];
  const ends = filters.map(([, label, operator, value]) => {
    const isGood = isGoodEnd(label, value);
    return isGood === undefined ? undefined : isGood === (operator === '=');
  });
  if (/err|fail|5xx|unsuccess/.test(name) || ends.includes(false)) return 'failed';
  if (/success|2xx/.test(name) || ends.includes(true)) return 'succeeded';
  const isNarrowed = filters.some(
    ([, , operator, value]) => operator === '=' && NEITHER.test(value),
  );
  return isNarrowed ? 'others' : 'all';
}

/** The product of the numbers that it multiplies and divides by. */
function scaleOf(bare: string): number {
  return [...bare.matchAll(SCALING)].reduce(
    (scale, [, operator, after, before]) =>
      operator === '/' ? scale / Number(after) : scale * Number(after ?? before),
    1,
  );
}

/** Nothing where the query does not tell, so that the figures decide. */
function latencyUnit(bare: string): string {
  const unit = /_(microseconds|milliseconds|millis|seconds|ms|us)_/.exec(bare)?.[1] ?? '';
  const scale = scaleOf(bare);
  if (scale === 1) return unit;
  return scale === 1000 && unit === 'seconds' ? 'ms' : '';
}

function shareHeading(bare: string, calls: Calls): string {
  if (calls === 'others') return 'Others';
  const isTurned = COMPLEMENTS.filter((pattern) => pattern.test(bare)).length === 1;
  const name = (calls === 'succeeded') === isTurned ? 'Error' : 'Success';
  return scaleOf(bare) === 100 ? `${name} %` : `${name} ratio`;
}

/** How many seconds' calls one of its figures holds. Undefined where the heading does not tell. */
export function secondsCounted(heading: string): number | undefined {
  const bare = withoutLabels(heading.toLowerCase());
  const [isRate, isIncrease, range] = RATE.exec(bare) ?? [];
  const [, amount, unit] = /^(\d+)([smh])$/.exec(isIncrease ? range : '1s') ?? [];
  return isRate && amount ? Number(amount) * RANGE_SECONDS[unit] * scaleOf(bare) : undefined;
}

function countUnit(heading: string): string {
  const seconds = Math.round(secondsCounted(heading) ?? 0);
  if (seconds === 1) return '/s';
  return seconds === 60 ? '/min' : ' count';
}

/** A heading that a person would give the query. One that is not understood stays as it is. */
export function plainHeading(heading: string): string {
  const query = heading.toLowerCase();
  const bare = withoutLabels(query);
  const quantile = QUANTILE.exec(bare)?.[1];
  if (quantile) return `p${Math.floor(100 * Number(quantile))} latency ${latencyUnit(bare)}`;
  const division = bare.search(DIVISION);
  // Datadog's rate is of calls a second, where a person's "error rate" is a share.
  if (!RATE.test(bare)) return division < 0 ? heading.replace('.as_rate()', ' /s') : heading;

  if (division < 0) {
    // A count of successes is neither the traffic nor the errors.
    const names = { all: 'Requests', failed: 'Errors', succeeded: 'OK', others: 'Others' };
    const countsCalls = CALL_COUNT.test(bare) && !/_sum\b|bytes/.test(bare);
    return countsCalls ? names[callsIn(query)] + countUnit(heading) : heading;
  }
  const dividend = bare.slice(0, division);
  if (LATENCY_SUM.test(dividend) && !dividend.includes('bytes'))
    return `Mean latency ${latencyUnit(bare)}`;
  const calls = callsIn(query.slice(0, division));
  return calls === 'all' ? heading : shareHeading(bare, calls);
}

/** How many rises show it to be a counter. People call a count for each row `error_count` too. */
export function risesOfCounter(heading: string): number {
  const [isNamed, , isAmbiguous] = RAW_COUNTER.exec(heading) ?? [];
  if (!isNamed) return Infinity;
  return isAmbiguous ? 8 : 3;
}
