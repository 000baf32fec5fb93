/** One description per setting. The control, the validation and the export derive from it. */

export type Unit = 'calls' | 'ms' | 's' | 'percent' | 'ratio' | 'times' | 'perSecond' | 'plain';

interface Described<Value> {
  /** The name that the real library gives the setting; empty where it has none. */
  readonly key: string;
  readonly default: Value;
}

export interface NumberSetting extends Described<number> {
  readonly kind: 'number';
  readonly unit: Unit;
  readonly min: number;
  readonly max: number;
  /** Where the slider ends. A typed value may go on to `max`. */
  readonly sliderMax: number;
  readonly fractional: boolean;
}

export interface ChoiceSetting<Choice extends string = string> extends Described<Choice> {
  readonly kind: 'choice';
  readonly choices: readonly Choice[];
}

export interface FlagSetting extends Described<boolean> {
  readonly kind: 'flag';
}

export interface ClassListSetting extends Described<readonly string[]> {
  readonly kind: 'classes';
}

export type Setting = NumberSetting | ChoiceSetting | FlagSetting | ClassListSetting;
export type Settings = Readonly<Record<string, Setting>>;
export type ValuesOf<Table extends Settings> = {
  readonly [Field in keyof Table]: Table[Field]['default'];
};

export const DAY_MS = 86_400_000;
export const MAX_WINDOW_SIZE = 10_000;
export const MAX_CALL_COUNT = 1_000_000;

interface NumberRange {
  min: number;
  max: number;
  default: number;
  sliderMax?: number;
  fractional?: boolean;
}

export function numberSetting(key: string, unit: Unit, range: NumberRange): NumberSetting {
  return { kind: 'number', key, unit, sliderMax: range.max, fractional: false, ...range };
}

export function durationSetting(
  key: string,
  range: Pick<NumberRange, 'min' | 'default' | 'sliderMax'>,
): NumberSetting {
  return numberSetting(key, 'ms', { max: DAY_MS, ...range });
}

/** The first choice is the default. */
export function choiceSetting<const Choice extends string>(
  key: string,
  choices: readonly Choice[],
): ChoiceSetting<Choice> {
  return { kind: 'choice', key, choices, default: choices[0] };
}

export function flagSetting(key: string): FlagSetting {
  return { kind: 'flag', key, default: false };
}

export function classListSetting(key: string): ClassListSetting {
  return { kind: 'classes', key, default: [] };
}

export function defaultsOf<Table extends Settings>(table: Table): ValuesOf<Table> {
  const entries = Object.entries(table).map(([field, setting]) => [field, setting.default]);
  return Object.fromEntries(entries) as ValuesOf<Table>;
}

export function keyNamesItsUnit({ key }: NumberSetting): boolean {
  return /(Ms|Milliseconds)$/.test(key);
}

/** The nearest value that the setting allows. */
export function fitToSetting(setting: NumberSetting, value: number): number {
  const rounded = setting.fractional ? value : Math.round(value);
  return Math.min(setting.max, Math.max(setting.min, rounded));
}
