import { fiveInEighty } from './cases/five-in-eighty';
import { healthyButOpen } from './cases/healthy-but-open';
import { ignoredButCounted } from './cases/ignored-but-counted';
import { neverCloses } from './cases/never-closes';
import { neverOpens } from './cases/never-opens';
import { oneShardOpensAll } from './cases/one-shard-opens-all';
import { opensEarly } from './cases/opens-early';
import { sentinelNeverOpens } from './cases/sentinel-never-opens';
import { stuckHalfOpen } from './cases/stuck-half-open';
import { timeoutsOutOfOrder } from './cases/timeouts-out-of-order';
import type { Incident } from './incident';

/** Their ids are in links and in stored progress. */
export const INCIDENTS: readonly Incident[] = [
  neverOpens,
  opensEarly,
  stuckHalfOpen,
  neverCloses,
  ignoredButCounted,
  healthyButOpen,
  sentinelNeverOpens,
  fiveInEighty,
  oneShardOpensAll,
  timeoutsOutOfOrder,
];
