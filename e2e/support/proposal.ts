import { proposalOf } from '../../src/analysis/proposal/proposal';
import { encodeLink } from '../../src/scenario/link';
import { parseScenario } from '../../src/scenario/parse';

const incident = {
  title: '<b>payments</b>',
  durationMs: 120_000,
  dependencies: [{ traffic: { kind: 'random', perSecond: 10 }, service: { latencyMs: 400 } }],
  actions: [{ type: 'service', at: 30_000, mode: 'slow', latencyMs: 3000, errorPercent: 20 }],
};
const lowered = { breakers: [{ library: 'resilience4j', config: { failureRateThreshold: 10 } }] };

/** The payload of a link that proposes a lower threshold for a slow, flaky service. */
export const PROPOSAL = encodeLink(proposalOf(parseScenario(incident), parseScenario(lowered)), 0);
