/** The days on which settings are judged besides the user's own incident. Each is a scenario. */
import { withDependency } from '../../scenario/edits';
import type { Scenario, ServiceAction, Traffic } from '../../scenario/scenario';
import { TRAFFIC_SETTINGS } from '../../scenario/system-settings';

export const DAYS = ['incident', 'hardOutage', 'quietDay'] as const;
export type Day = (typeof DAYS)[number];

const MINUTE_MS = 60_000;

/** Every call fails, and only after a long wait: the case that a breaker is made for. */
export const HARD_OUTAGE = {
  fromMs: MINUTE_MS,
  lastsMs: 2 * MINUTE_MS,
  latencyMs: 10_000,
  durationMs: 5 * MINUTE_MS,
};

/** Light traffic and a few short blips, which tempt a breaker to open for nothing. */
export const QUIET_DAY = {
  trafficShare: 0.2,
  blipsAtMs: [5, 15, 25].map((minutes) => minutes * MINUTE_MS),
  blipMs: 3000,
  blipErrorPercent: 70,
  durationMs: 30 * MINUTE_MS,
};

/** The traffic that a dependency starts with, or else the first that an action gives it. */
export function usualTraffic({ dependencies, actions }: Scenario, dependency: number): Traffic {
  const started = actions.flatMap((action) =>
    action.type === 'traffic' && action.dependency === dependency ? [action] : [],
  );
  const { traffic } = dependencies[dependency];
  const { kind, perSecond } = [traffic, ...started].find(({ kind }) => kind !== 'off') ?? traffic;
  return { kind, perSecond };
}

/** The same system with nothing on its timeline. The dependency under study always has traffic. */
function uneventful(scenario: Scenario, studied: number, trafficShare: number): Scenario {
  const dependencies = scenario.dependencies.map((dependency, index) => {
    const usual = usualTraffic(scenario, index);
    const isEntry = index === (scenario.chain ? 0 : studied);
    const kind = usual.kind === 'off' && isEntry ? 'random' : usual.kind;
    const scaled = Number((usual.perSecond * trafficShare).toFixed(3));
    const perSecond = Math.max(TRAFFIC_SETTINGS.perSecond.min, scaled);
    return { ...dependency, traffic: { kind, perSecond } };
  });
  return { ...scenario, dependencies, actions: [] };
}

function spell(
  dependency: number,
  at: number,
  lastsMs: number,
  how: Partial<ServiceAction>,
): ServiceAction[] {
  return [
    { type: 'service', at, dependency, mode: 'down', ...how },
    { type: 'service', at: at + lastsMs, dependency, mode: 'healthy' },
  ];
}

export function hardOutage(scenario: Scenario, dependency = 0): Scenario {
  const { fromMs, lastsMs, latencyMs, durationMs } = HARD_OUTAGE;
  const actions = spell(dependency, fromMs, lastsMs, { latencyMs });
  return { ...uneventful(scenario, dependency, 1), actions, durationMs };
}

export function quietDay(scenario: Scenario, dependency = 0): Scenario {
  const { trafficShare, blipsAtMs, blipMs, blipErrorPercent, durationMs } = QUIET_DAY;
  const actions = blipsAtMs.flatMap((at) =>
    spell(dependency, at, blipMs, { errorPercent: blipErrorPercent }),
  );
  return { ...uneventful(scenario, dependency, trafficShare), actions, durationMs };
}

export function onDay(scenario: Scenario, day: Day, dependency = 0): Scenario {
  if (day === 'incident') return scenario;
  return day === 'hardOutage' ? hardOutage(scenario, dependency) : quietDay(scenario, dependency);
}

/** The same calls and the same other guards. */
export function withoutBreaker(scenario: Scenario, dependency = 0): Scenario {
  return withDependency(scenario, dependency, { breaker: null });
}
