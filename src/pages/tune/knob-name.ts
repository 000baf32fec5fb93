/** What a swept setting is called. */
import { timeoutKnobOf, type Knob } from '../../analysis/sweep/knobs';
import { settingsText } from '../settings/breaker-text';
import { tuneText } from './text';
import { tr } from '../../i18n/language.svelte';
import type { Scenario } from '../../scenario/scenario';
import { describeField } from '../settings/library-layouts';

export function knobName(system: Scenario, { field }: Knob): string {
  if (field === timeoutKnobOf(system)) return tr(tuneText).timeout;
  return describeField(system.breakers[0], field, tr(settingsText)).label;
}
