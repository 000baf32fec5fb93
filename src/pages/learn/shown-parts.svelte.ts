import type { Part, StageStep } from '../../course/lessons/lesson';
import { phone } from '../../viz/screen';

export type Tab = Exclude<Part, 'sentence'> | 'lanes';

/** The pictures that each lane draws in its own row, so that their times line up. */
export function isLaneChart(part: Part): part is 'limiter' | 'users' {
  return part === 'limiter' || part === 'users';
}

/** A wide screen shows all of a step's pictures. A phone has room for one, which the reader picks. */
export class ShownParts {
  private picked = $state<Tab | null>(null);

  constructor(
    private readonly step: StageStep,
    private readonly isGuessing: () => boolean,
  ) {}

  get tabs(): Tab[] {
    if (!phone.current) return [];
    const pictures = this.offered.filter((part) => part !== 'sentence');
    if (this.step.laneLabels) {
      // Without figures, the timeline says all that the bare lanes would, and more.
      const isBare = !this.step.figures && pictures.includes('timeline');
      const first = isBare ? 'timeline' : 'lanes';
      return [first, ...pictures.filter((part) => part !== first && !isLaneChart(part))];
    }
    return this.keepsFlow ? pictures.filter((part) => part !== 'flow') : pictures;
  }

  get tab(): Tab {
    return this.picked ?? this.tabs.find((tab) => tab === this.step.highlight) ?? this.tabs[0];
  }

  set tab(tab: Tab) {
    this.picked = tab;
  }

  get parts(): readonly Part[] {
    const { tab, step } = this;
    if (this.tabs.length === 0) return this.offered;
    if (tab === 'lanes') return [];
    if (this.keepsFlow) return ['flow', tab];
    return tab === 'flow' && step.parts.includes('sentence') ? [tab, 'sentence'] : [tab];
  }

  get hidesFlow(): boolean {
    return this.tabs.includes('flow') && this.tab !== 'flow';
  }

  get showsLanes(): boolean {
    return this.tabs.length === 0 || this.tab !== 'timeline';
  }

  get showsFigures(): boolean {
    if (this.tabs.length > 0 && this.keepsFlow) return false;
    // The flow of two dependencies fills a phone's picture, and has the same numbers in it.
    const isFull = this.tab === 'flow' && this.step.scenario.dependencies.length > 1;
    return !this.isHeldBack('figures') && !(isFull && (this.step.predict ?? this.step.task));
  }

  private get offered(): Part[] {
    return this.step.parts.filter((part) => !this.isHeldBack(part));
  }

  private isHeldBack(part: Part | 'figures'): boolean {
    return this.isGuessing() && this.step.afterGuess?.includes(part) === true;
  }

  /** A step that is only watched has short words, which leaves room for the flow as well. */
  private get keepsFlow(): boolean {
    const { parts, scenario, predict, task, code, note, table, figures } = this.step;
    if (predict ?? task ?? code ?? note ?? table) return false;
    if (!parts.includes('flow')) return false;
    // A fleet or a chain is drawn at one height, and alone it would leave most of the room empty.
    if (scenario.fleet ?? scenario.chain) return true;
    return !figures && scenario.dependencies.length === 1;
  }
}
