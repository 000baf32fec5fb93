import { describe, expect, it } from 'vitest';
import { withGuards } from '../../scenario/edits';
import { scenarioFromJson, scenarioToJson } from '../../scenario/file';
import { decodeLink, encodeLink } from '../../scenario/link';
import { parseScenario } from '../../scenario/parse';
import { addLane } from '../compare/lanes';
import { proposalOf, sidesOf } from './proposal';

const current = parseScenario({
  seed: 7,
  dependencies: [{ guards: { timeout: { durationMs: 5000 } } }],
  actions: [{ type: 'service', at: 1000, mode: 'down' }],
});
const proposed = parseScenario({
  breakers: [{ library: 'resilience4j', config: { slidingWindowSize: 20 } }],
  dependencies: [{ traffic: { perSecond: 99 }, guards: { retry: {} } }],
});
const proposal = proposalOf(current, proposed);

describe('a proposal', () => {
  it('puts all three sides through the current incident', () => {
    const sides = sidesOf(proposal);
    const { guards } = proposed.dependencies[0];
    expect(sides?.current).toEqual(current);
    expect(sides?.proposed).toEqual({
      ...withGuards(current, 0, { timeout: undefined, ...guards }),
      breakers: proposed.breakers,
    });
    expect(sides?.noBreaker).toEqual({
      ...current,
      breakers: [],
      dependencies: [{ ...current.dependencies[0], breaker: null }],
    });
  });

  it('comes back whole from a link and from a file', () => {
    expect(decodeLink(encodeLink(proposal, 0)).scenario).toEqual(proposal);
    expect(scenarioFromJson(scenarioToJson(proposal))).toEqual(proposal);
  });

  it('gives a lane that is added no role', () => {
    const roles = addLane(proposal).lanes.map(({ role }) => role);
    expect(roles).toEqual(['current', 'proposed', undefined, undefined]);
  });

  it('is not found in an ordinary run', () => {
    expect(sidesOf(current)).toBeNull();
  });
});
