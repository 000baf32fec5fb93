import { HYSTRIX_SETTINGS, type HystrixConfig } from '../../../breaker/hystrix/settings';
import { withSettings } from '../../../breaker/libraries';
import type { ImportedBreaker } from '../../../config/imported';
import { CONFIG_LIMITS } from '../../../config/limits';
import { placeOf, refuse } from '../../../config/problems';
import { lastMatching } from '../../../config/spring/lookup';
import { relaxed, type Property } from '../../../config/text/property';
import { checkName, type ValueReader } from '../../../config/values';
import { bilingual } from '../../../i18n/text';
import type { Reader } from '../../reader';
import { collectHystrix } from './collect';
import { FEIGN_SWITCH, feignPools, feignSwitchIn, isFeignCommand } from './feign';
import { guardsOf, poolNameOf } from './guards';
import { COMMAND_KEYS, SCOPES } from './keys';
import { Lookup } from './lookup';
import { report } from './messages';
import { keyOfVariable, missingPrefix } from './spellings';
import { LIKELY_SECONDS } from '../../../config/slips';
import { isZuulKey, isZuulValue, zuulIn } from './zuul';

function configOf(command: Lookup): HystrixConfig {
  const entries = Object.entries(HYSTRIX_SETTINGS).map(([field, setting]) => {
    const value =
      setting.kind === 'flag'
        ? command.flag(setting.key, field)
        : command.number(setting.key, field, setting);
    return [field, value ?? setting.default];
  });
  return Object.fromEntries(entries) as HystrixConfig;
}

function breakerOf(command: Lookup, usesFeign: boolean): ImportedBreaker {
  const { name, reader, origins } = command;
  const config = configOf(command);
  const spec = withSettings({ name, library: 'hystrix', config } as const, {});
  const window = command.find(HYSTRIX_SETTINGS.rollingWindowMs.key);
  const used = spec.config.rollingWindowMs;
  if (window && used !== config.rollingWindowMs) {
    reader.warnings.add({ code: 'fitted', ...placeOf(window), used, unit: 'ms' });
  }
  for (const field of ['sleepWindowMs', 'rollingWindowMs'] as const) {
    const written = command.find(HYSTRIX_SETTINGS[field].key);
    if (written && config[field] > 0 && config[field] <= LIKELY_SECONDS) {
      reader.warnings.add(
        report('meantSeconds', written, String(config[field]), { append: '000' }),
      );
    }
  }
  const hasBreaker = command.find(COMMAND_KEYS.hasBreaker);
  if (hasBreaker && !reader.flag(hasBreaker)) {
    reader.warnings.add(report('breakerDisabled', hasBreaker));
  }
  const isImplied = name === 'default' && !command.collected.command.has(name);
  return {
    spec,
    guards: guardsOf(command),
    origins,
    isImplied,
    ...(command.zuul && { isZuulRoute: true }),
    ...(!command.zuul && (usesFeign || isFeignCommand(name)) && { isFeignClient: true }),
  };
}

function read(properties: readonly Property[], reader: ValueReader): ImportedBreaker[] {
  const collected = collectHystrix(properties, reader.warnings);
  const zuul = zuulIn(properties, reader);
  if (collected.command.size + collected.threadpool.size === 0 && !zuul) return [];
  if (zuul) reader.warnings.add(report('zuul', zuul.place));
  const routes = zuul?.services.map((name) => checkName(name, zuul.place)) ?? [];
  if (routes.length > CONFIG_LIMITS.names) refuse({ code: 'tooManyNames' });
  const names = new Set(['default', ...collected.command.keys(), ...routes]);
  const pools = feignPools(collected, reader);
  const commands = [...names].map((name) => {
    const route = isFeignCommand(name) ? undefined : zuul;
    return new Lookup(collected, 'command', name, reader, {}, route, pools.get(name));
  });

  const usedPools = new Set(['default', ...commands.map(poolNameOf)]);
  for (const [name, keys] of collected.threadpool) {
    const [first] = keys.values();
    if (!first) continue;
    const place = { key: `hystrix.threadpool.${name}`, line: first.line };
    const assumed = commands.find(({ feignPool }) => feignPool === name);
    if (assumed) reader.warnings.add(report('assumedPool', place, assumed.name));
    if (!usedPools.has(name)) reader.warnings.add(report('unusedPool', place));
  }
  const feign = feignSwitchIn(properties, reader);
  if (feign && !zuul && !lastMatching(properties, /\.readtimeout$/)) {
    reader.warnings.add(report('ribbonUnseen', feign));
  }
  return commands.map((command) => breakerOf(command, feign !== undefined));
}

export default {
  ownBlock: bilingual('this command', '本命令'),
  spring: {
    root: 'hystrix',
    breakerKey: /^hystrix\.command\./i,
    keys: Object.values(SCOPES).flatMap((scope) => scope.read),
    headings: [...Object.keys(SCOPES), 'default'],
    foreignKey(key) {
      if (isZuulValue(key) || FEIGN_SWITCH.test(relaxed(key))) return 'value';
      return isZuulKey(key) ? 'presence' : undefined;
    },
    keyOfVariable,
    missingPrefix,
    read,
  },
} satisfies Reader<'hystrix'>;
