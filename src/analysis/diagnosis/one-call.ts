import { send } from '../../scenario/draft';
import type { Scenario, Service } from '../../scenario/scenario';
import type { TrapContext } from '../traps/context';
import * as runs from '../traps/runs';

/** A run of a single call, to a service that differs so from a flawless one. */
export function oneCall(context: TrapContext, service: Partial<Service>): Scenario {
  const calm = runs.flawless(context);
  const dependency = {
    ...calm,
    traffic: { kind: 'off', perSecond: 2 } as const,
    service: { ...calm.service, ...service },
  };
  return runs.runWith(context, dependency, [send(0, 'natural')]);
}
