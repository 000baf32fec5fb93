/** How a setting's values are written. */
import type { Knob } from '../../analysis/sweep/knobs';
import { tr } from '../../i18n/language.svelte';
import { shownUnit, shownValue } from '../controls/number-scale';
import { controlText } from '../controls/text';

export function knobUnit({ setting }: Pick<Knob, 'setting'>): string {
  return tr(controlText).units[shownUnit(setting).unit];
}

export function knobValue(knob: Pick<Knob, 'setting'>, value: number): string {
  const unit = knobUnit(knob);
  const gap = unit === '' || unit === '%' ? '' : '\u00a0';
  return shownValue(knob.setting, value) + gap + unit;
}
