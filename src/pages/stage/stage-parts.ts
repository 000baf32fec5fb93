import { profileOf } from '../../breaker/libraries';
import type { Scenario } from '../../scenario/scenario';

export type StagePart =
  | 'flow'
  | 'controls'
  | 'sentence'
  | 'machine'
  | 'window'
  | 'gate'
  | 'limiter'
  | 'users'
  /** Joins `users`, with the service's load and the same run with no breaker. */
  | 'load'
  | 'sorting'
  | 'timeline';

const ALWAYS: StagePart[] = [
  'flow',
  'controls',
  'sentence',
  'machine',
  'window',
  'gate',
  'timeline',
];

/** Whether there is more to a run than one breaker before one service. */
export function isSystem({ caller, dependencies, breakers, fleet }: Scenario): boolean {
  return (
    fleet !== undefined ||
    caller.threads > 0 ||
    dependencies.length > 1 ||
    breakers.length === 0 ||
    dependencies.some(
      ({ guards, service, breaker }) =>
        Object.keys(guards).length > 0 || service.capacity > 0 || !breaker,
    )
  );
}

/** The plain stage stays plain: a picture of the wider system appears once it has something to show. */
export function partsFor(scenario: Scenario): StagePart[] {
  const { dependencies, breakers, actions, fleet, chain } = scenario;
  const hasLists = breakers.some((spec) => {
    const { exceptions } = profileOf(spec);
    return exceptions && exceptions.record.value.length + exceptions.ignore.value.length > 0;
  });
  const hasMix =
    dependencies.some(({ service }) => service.faults.length > 1 || !service.faults[0].exception) ||
    actions.some((action) => action.type === 'send' && action.fault);
  return [
    ...ALWAYS,
    ...(dependencies.some(({ guards }) => guards.rateLimiter) ? ['limiter' as const] : []),
    ...(isSystem(scenario) ? ['users' as const] : []),
    ...(fleet || chain ? ['load' as const] : []),
    ...(hasLists || hasMix ? ['sorting' as const] : []),
  ];
}

const BREAKER_PICTURES: StagePart[] = ['machine', 'window', 'gate', 'sorting'];
/** The width that a picture takes in a card of its own. */
const CARD_PX = 300;

/** The width of a row that holds every picture. */
const FULL_ROW_PX = 1200;

/** `rowWidth` is given where the pictures must share one row. */
export function picturesOf(
  parts: readonly StagePart[],
  hasBreaker: boolean,
  rowWidth = Infinity,
): StagePart[] {
  // The limiter's picture is the one to give way, since its chip on the wires has its figures.
  const isCrowded = hasBreaker && parts.includes('sorting') && rowWidth < FULL_ROW_PX;
  return parts.filter(
    (part) =>
      part === 'users' ||
      (part === 'limiter' && !isCrowded) ||
      (hasBreaker && BREAKER_PICTURES.includes(part)),
  );
}

interface Room {
  width: number;
  isPhone: boolean;
  /** Whether the screen is too low for the state diagram to fit with all the rest. */
  isLow: boolean;
  /** Whether the pictures must share one row. */
  fitted: boolean;
  highlight?: StagePart;
}

/** Whether the state, the window and the gate share a card. A diagram that is the point stays whole. */
export function joinsPictures(
  pictures: readonly StagePart[],
  { width, isPhone, isLow, fitted, highlight }: Room,
): boolean {
  const core = pictures.filter((part) => BREAKER_PICTURES.includes(part) && part !== 'sorting');
  if (core.length < 2 || (highlight === 'machine' && core.includes('machine'))) return false;
  if (isPhone || (fitted && isLow)) return true;
  return (fitted || pictures.length > 3) && width < pictures.length * CARD_PX;
}
