import type { Scenario } from '../scenario/scenario';
import type { World } from './world';

/** Roughly how many objects all the checkpoints of a run may hold. */
const OBJECT_BUDGET = 150_000;
const OBJECTS_BESIDES_QUEUE = 800;
const OBJECTS_OF_FLEET_BREAKER = 30;
const FIRST_SPACING = 1000;

function sizeOf(world: World): number {
  const callers = world.fleet?.processes ?? [world];
  const pools = [...callers, ...world.dependencies.map(({ service }) => service)].map(
    ({ threads }) => threads,
  );
  const fleet = world.fleet ? world.breakers.length * OBJECTS_OF_FLEET_BREAKER : 0;
  const waiting = pools.reduce((sum, pool) => sum + (pool?.waiting.length ?? 0), 0);
  const replaced = (world.fleet?.replaced.length ?? 0) * OBJECTS_OF_FLEET_BREAKER;
  return world.queue.events.length + waiting + fleet + replaced + OBJECTS_BESIDES_QUEUE;
}

/** Copies of the world, spaced by work done, and thinned as they grow. */
export class Checkpoints {
  constructor(
    private worlds: World[],
    private spacing = FIRST_SPACING,
  ) {}

  offer(world: World): void {
    const workSince = world.work - this.worlds[this.worlds.length - 1].work;
    if (world.isMidMillisecond || workSince < this.spacing || workSince < sizeOf(world)) return;
    this.worlds.push(world.clone());
    if (this.worlds.reduce((sum, kept) => sum + sizeOf(kept), 0) > OBJECT_BUDGET) this.thin();
  }

  /** The latest one at or before `t`. The first is from before time 0, so there always is one. */
  latestAt(t: number): World {
    let index = this.worlds.length - 1;
    while (index > 0 && this.worlds[index].now > t) index -= 1;
    return this.worlds[index];
  }

  restore(t: number, scenario: Scenario): World {
    return this.latestAt(t).clone(scenario);
  }

  /** The checkpoints that are still valid after an edit at `t`. */
  before(t: number): Checkpoints {
    const kept = this.worlds.filter((world) => world.now < t);
    return new Checkpoints(kept, kept.length > 1 ? this.spacing : FIRST_SPACING);
  }

  /** Doubles the spacing. It is measured in work, so a checkpoint after a costly moment stays. */
  private thin(): void {
    this.spacing *= 2;
    const [first, ...later] = this.worlds;
    this.worlds = [first];
    for (const world of later) {
      const workSince = world.work - this.worlds[this.worlds.length - 1].work;
      if (workSince >= this.spacing) this.worlds.push(world);
    }
  }
}
