/** What a click on one of the stage's pictures does to the run. */
import type { RingView } from '../../breaker/windows/view';
import { flipSlot, overrideCall, setServiceMode } from '../../player/commands';
import type { Player } from '../../player/player.svelte';
import type { Fleet, ServiceMode } from '../../scenario/scenario';
import type { Call } from '../../sim/call';
import type { SlotTag } from '../../sim/slot-tag';

export interface Clicks {
  fail: (call: Call) => void;
  setMode: (dependency: number, mode: ServiceMode, host?: number) => void;
  watch: (changes: Partial<Fleet>) => void;
  restart: (instance: number) => void;
  flip: (ring: RingView<SlotTag>, slot: number) => void;
}

export function clicksOn(player: Player): Clicks {
  return {
    fail: (call) => overrideCall(player, call.id, 'failure'),
    setMode: (dependency, mode, host) => setServiceMode(player, mode, dependency, host),
    watch(changes) {
      const { scenario } = player;
      if (scenario.fleet) player.edit({ ...scenario, fleet: { ...scenario.fleet, ...changes } });
    },
    restart: (instance) => player.act({ type: 'restart', instance }),
    flip: (ring, slot) => flipSlot(player, ring, slot),
  };
}
