/** Grafana names a series after its PromQL unless it has a legend. This says what a query measures. */

const QUOTED = /"[^"]*"/g;
const LABELS = /\{[^}]*\}/g;
const QUANTILE = /histogram_quantile\(\s*(0?\.\d+)/;
/** With its range, which a heading such as "Failure rate(%)" lacks. */
const RATE = /\b(?:i?rate|(increase))\(\s*[\w:]+\s*\[([^\]]+)\]/;
const DIVISION = /\/\s*(?=[a-z(])/;
const SCALING = /([*/])\s*(\d+)|(\d+)\s*\*/g;
const LATENCY_SUM = /(request|response|latency|duration|http|rpc)\w*_sum\b/;
/** Only the labels that tell how a call ended: a URI or a job may have any word in it. */
const OUTCOME =
  /\b(\w*(?:status|code|outcome|result|kind|class|success|error|exception)\w*)\s*([=!])[=~]?\s*"([^"]*)"/g;
const BAD = /^\W*5|err|fail|unavailable|internal|deadline|timeout/;
const GOOD = /^\W*(2|success|ok)/;
const RAW_COUNTER = /^[\w:]+_(total|seconds_count)(\{.*\})?$/;

type Calls = 'all' | 'failed' | 'succeeded';

/** Of the same length, so that a place in it is a place in the query. */
function withoutLabels(query: string): string {
  const blank = (part: string): string => ' '.repeat(part.length);
  return query.replace(QUOTED, blank).replace(LABELS, blank);
}

/** Whether a label's value stands for a good end. Undefined if it is neither, as a 404 is. */
function isGoodEnd(label: string, value: string): boolean | undefined {
  if (label.includes('success')) return value === 'true';
  if (/^(error|exception)$/.test(label)) return /^(none|false|)$/.test(value);
  if (BAD.test(value)) return false;
  return GOOD.test(value) || undefined;
}

function callsIn(query: string): Calls {
  const name = withoutLabels(query);
  const ends = [...query.matchAll(OUTCOME)].map(([, label, operator, value]) => {
    const isGood = isGoodEnd(label, value);
    return isGood === undefined ? undefined : isGood === (operator === '=');
  });
  if (/err|fail|5xx|unsuccess/.test(name) || ends.includes(false)) return 'failed';
  return /success|2xx/.test(name) || ends.includes(true) ? 'succeeded' : 'all';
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
  const isTurned = /^[\s(]*(100\s*\*[\s(]*)?1(00)?\s*-/.test(bare);
  const name = (calls === 'succeeded') === isTurned ? 'Error' : 'Success';
  return scaleOf(bare) === 100 ? `${name} %` : `${name} ratio`;
}

function countUnit(bare: string, range: string | undefined): string {
  const [, amount, unit] = /^(\d+)([sm])$/.exec(range ?? '1s') ?? [];
  const seconds = Number(amount) * (unit === 'm' ? 60 : 1) * scaleOf(bare);
  if (Math.round(seconds) === 1) return '/s';
  return Math.round(seconds) === 60 ? '/min' : ' count';
}

/** A heading that a person would give the query. One that is not understood stays as it is. */
export function plainHeading(heading: string): string {
  const query = heading.toLowerCase();
  const bare = withoutLabels(query);
  const quantile = QUANTILE.exec(bare)?.[1];
  if (quantile) return `p${Math.floor(100 * Number(quantile))} latency ${latencyUnit(bare)}`;
  const [isRate, isIncrease, range] = RATE.exec(bare) ?? [];
  if (!isRate) return heading;

  const division = bare.search(DIVISION);
  if (division < 0) {
    // A count of successes is neither the traffic nor the errors.
    const name = { all: 'Requests', failed: 'Errors', succeeded: 'OK' }[callsIn(query)];
    const countsCalls =
      /req|rq|call|resp|handled|err|fail/.test(bare) && !/_sum\b|bytes/.test(bare);
    return countsCalls ? name + countUnit(bare, isIncrease && range) : heading;
  }
  if (LATENCY_SUM.test(bare.slice(0, division))) return `Mean latency ${latencyUnit(bare)}`;
  const calls = callsIn(query.slice(0, division));
  return calls === 'all' ? heading : shareHeading(bare, calls);
}

export function namesCounter(heading: string): boolean {
  return RAW_COUNTER.test(heading);
}
