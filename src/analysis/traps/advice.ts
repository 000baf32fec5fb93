import { simpleName } from '../../breaker/exceptions';
import { rulesOf, settingOf } from '../../breaker/libraries';
import { keyNamesItsUnit, type Setting } from '../../breaker/setting';
import { writeDuration } from '../../config/spring/duration';
import { bilingual } from '../../i18n/text';
import { fieldFor, type Role } from '../roles';
import { hasCaveat } from './context';
import { neverOpens } from './never-opens';
import { opensWrongly } from './opens-wrongly';
import { recovery } from './recovery';
import type { Advice, Advisers, Trap, TrapCode } from './trap';
import { whatCounts } from './what-counts';

const ADVISERS: Advisers = { ...neverOpens, ...whatCounts, ...opensWrongly, ...recovery };

/** Whether the trap rests on there being no timeout, which its config did not say. */
export function supposesNoTimeout(trap: Trap): boolean {
  return ['hangsUnseen', 'probesHang'].includes(trap.code) && hasCaveat(trap, 'timeoutUnknown');
}

function supposing(advice: Advice): Advice {
  const { en, zh } = advice.why;
  const why = bilingual(
    `This holds only if your HTTP client has no timeout, which the config does not say. ${en}`,
    `配置里看不出 HTTP 客户端有没有超时，没有的话才有这个问题。${zh}`,
  );
  return { ...advice, why };
}

/** As a file takes it: a class by its full name, and a duration with a unit unless its key has one. */
function written(setting: Setting, value: Setting['default'] | undefined): string {
  if (typeof value === 'object') return `[${value.join(', ')}]`;
  const needsUnit = setting.kind === 'number' && setting.unit === 'ms' && !keyNamesItsUnit(setting);
  if (!needsUnit || typeof value !== 'number' || value === 0) return String(value);
  return writeDuration(value);
}

/** What goes wrong, with the user's own numbers, and what to do. The fix ends in an example. */
export function adviseOn(trap: Trap): Advice {
  const keyOf = (field: string | null): string =>
    field ? simpleName(settingOf(trap.spec, field).key) : '';
  const key = (role: Role): string => `\`${keyOf(fieldFor(trap.spec, role))}\``;
  const usual = ADVISERS[trap.code as TrapCode]?.(trap as never, key) ?? (trap.facts as Advice);
  const advice = supposesNoTimeout(trap) ? supposing(usual) : usual;

  const { settings = {} } = advice.fixes[0];
  // As the file takes it: Sentinel's `count` is a plain number, even where it means milliseconds.
  const described = rulesOf(trap.spec.library).settings;
  const example = Object.entries(settings).map(([field, value]) => {
    return `\`${keyOf(field)}: ${written(described[field], value)}\``;
  });
  if (example.length === 0) return advice;
  const fix = bilingual(
    `${advice.fix.en} For example: ${example.join(', ')}.`,
    `${advice.fix.zh}例如：${example.join('、')}。`,
  );
  return { ...advice, fix };
}
