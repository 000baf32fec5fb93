/** The libraries' defaults side by side, from the profile of each one's default config. */
import {
  defaultSpec,
  LIBRARY_IDS,
  profileOf,
  rulesOf,
  type Library,
} from '../../breaker/libraries';
import type { NumberSetting } from '../../breaker/setting';
import { formatDuration, formatPercent } from '../../i18n/format';
import { bilingual, type Bilingual } from '../../i18n/text';
import { comparisonOf, type DefaultCell, type DefaultName } from '../../libraries/comparison';
import { GO_ZERO, GOBREAKER, HYSTRIX, SENTINEL } from '../sources/other-libraries';
import { RESILIENCE4J } from '../sources/resilience4j';

export function defaultOf({ unit, default: value }: NumberSetting): string {
  if (unit === 'ms') return formatDuration(value);
  return unit === 'percent' ? formatPercent(value) : String(value);
}

export const DEFAULT_SOURCES = [
  RESILIENCE4J.config,
  SENTINEL.rule,
  SENTINEL.breaker,
  HYSTRIX.properties,
  HYSTRIX.breaker,
  GOBREAKER.breaker,
  GO_ZERO.breaker,
];

const NAMES: Record<DefaultName, Bilingual<string>> = {
  window: bilingual('Window', '统计窗口'),
  minimum: bilingual('Minimum calls', '最小调用数'),
  failures: bilingual('Failure threshold', '失败率阈值'),
  slowMs: bilingual('Slow above', '慢调用耗时'),
  slow: bilingual('Slow-call rate', '慢调用比例'),
  wait: bilingual('Wait', '冷却时间'),
  probes: bilingual('Probes', '探测名额'),
};

function cellOf(library: Library, row: DefaultName): DefaultCell {
  const own = comparisonOf(library)?.defaults?.[row];
  if (own) return own;
  const { window, minimum, failures, slow, wait, probes } = profileOf(defaultSpec(library));
  const figures = {
    window: window.kind === 'count' ? window.calls : window.ms,
    minimum,
    failures: failures?.limit,
    slowMs: slow?.aboveMs,
    slow: slow?.limit,
    wait: wait?.ms,
    probes: probes?.permits,
  };
  const field = figures[row]?.field;
  if (!field) return { value: bilingual('none', '不支持') };
  const setting = rulesOf(library).settings[field] as NumberSetting;
  const value = defaultOf(setting);
  const isCalls = row === 'window' && window.kind === 'count';
  return {
    // Without the prefix that all of a library's keys of one kind share.
    key: setting.key.replace(/^\w+\./, ''),
    value: isCalls ? bilingual(`${value} calls`, `${value} 次`) : bilingual(value, value),
  };
}

export const DEFAULT_ROWS = Object.entries(NAMES).map(([row, name]) => {
  const cells = LIBRARY_IDS.map((library) => [library, cellOf(library, row as DefaultName)]);
  return { name, cells: Object.fromEntries(cells) as Record<Library, DefaultCell> };
});
