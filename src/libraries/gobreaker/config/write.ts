import type { GobreakerConfig } from '../../../breaker/gobreaker/settings';
import type { BreakerSpec } from '../../../breaker/libraries';
import { guardsLeftOut, type ExportedText, type Writer } from '../../../config/exported';
import type { Guards } from '../../../scenario/scenario';

/** JSON's escapes will not do: Go refuses a surrogate, even as one of a pair. */
function goString(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~\p{L}\p{N}]/gu, (letter) => {
    if (letter === '"' || letter === '\\') return `\\${letter}`;
    const point = /\p{Surrogate}/u.test(letter) ? 0xfffd : (letter.codePointAt(0) as number);
    const [prefix, digits] = point > 0xffff ? ['\\U', 8] : ['\\u', 4];
    return prefix + point.toString(16).padStart(digits, '0');
  });
  return `"${escaped}"`;
}

function goDuration(ms: number): string {
  return ms % 1000 === 0 ? `${ms / 1000} * time.Second` : `${ms} * time.Millisecond`;
}

function tripRule(config: GobreakerConfig): string[] {
  if (config.readyToTrip === 'consecutive') {
    return [`return counts.ConsecutiveFailures > ${config.consecutiveFailures}`];
  }
  return [
    'failureRatio := float64(counts.TotalFailures) / float64(counts.Requests)',
    `return counts.Requests >= ${config.minRequests} && failureRatio >= ${config.failureRatio}`,
  ];
}

export function writeGo({ name, config }: BreakerSpec<'gobreaker'>, guards: Guards): ExportedText {
  const fields = [
    ['Name', goString(name)],
    ['MaxRequests', String(config.maxRequests)],
    ...(config.intervalMs > 0 ? [['Interval', goDuration(config.intervalMs)]] : []),
    ...(config.bucketPeriodMs > 0 ? [['BucketPeriod', goDuration(config.bucketPeriodMs)]] : []),
    ['Timeout', goDuration(config.timeoutMs)],
  ];
  // Values line up, as gofmt leaves them.
  const width = Math.max(...fields.map(([key]) => key.length)) + 2;
  const text = `package breaker

import (
\t"context"
\t"errors"
\t"time"

\t"github.com/sony/gobreaker/v2"
)

// New makes a breaker for calls that return a T. Make it once, and wrap each call in Execute.
func New[T any]() *gobreaker.CircuitBreaker[T] {
\treturn gobreaker.NewCircuitBreaker[T](gobreaker.Settings{
${fields.map(([key, value]) => `\t\t${`${key}:`.padEnd(width)}${value},`).join('\n')}
\t\tReadyToTrip: func(counts gobreaker.Counts) bool {
\t\t\t${tripRule(config).join('\n\t\t\t')}
\t\t},
\t\tIsExcluded: func(err error) bool {
\t\t\treturn errors.Is(err, context.Canceled)
\t\t},
\t})
}
`;
  return { text, notes: guardsLeftOut(guards, []) };
}

export default [
  { format: 'go', label: 'Go', fileName: 'breaker.go', write: writeGo },
] satisfies Writer<'gobreaker'>[];
