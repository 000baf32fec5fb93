/** `CircuitBreakerConfig.custom()` and the builders of the guards. */
import {
  unusedName,
  type JavaCall,
  type JavaChain,
  type JavaReader,
} from '../../../config/java/code';
import type { ConfigWarning } from '../../../config/problems';
import type { Property } from '../../../config/text/property';
import { entriesOf } from './builder-calls';
import { goesWithAny, namesWithDefaults, registeredNames } from './java-names';
import { orderProperties } from './java-order';
import { JAVA_CLASSES, MODULE_NAMES, type ModuleName } from './modules';

function isBuilderOf(module: ModuleName, { receiver, calls, uses, variable }: JavaChain): boolean {
  const type = `${JAVA_CLASSES[module]}Config`;
  // One that is written inside `from(…)` is only a part of the copy.
  if (!variable && uses[0]?.name === 'from') return false;
  if (receiver === type) return /^(custom|from|ofDefaults)$/.test(calls[0].name);
  // A customizer is handed its builder, as the parameter of a lambda.
  return uses[0]?.receiver === `${type}Customizer` && /^[a-z]/.test(receiver);
}

/** With those of the config that `from` copies. */
function callsOf({ calls }: JavaChain, notes: ConfigWarning[]): JavaCall[] {
  const [{ name, args, line }, ...rest] = calls;
  if (name !== 'from') return /^(custom|ofDefaults)$/.test(name) ? rest : calls;
  const [base] = args;
  if (base?.kind === 'chain' && base.chain.receiver.endsWith('Config')) {
    return [...callsOf(base.chain, notes), ...rest];
  }
  notes.push({ code: 'notLiteral', key: name, line });
  return rest;
}

function block(module: ModuleName, name: string, line: number): Property {
  const part = /^[\w-]+$/.test(name) ? `.${name}` : `[${name}]`;
  return { key: `resilience4j.${module}.instances${part}`, value: '', line, document: 0 };
}

function propertiesOf(
  module: ModuleName,
  name: string,
  chain: JavaChain,
  notes: ConfigWarning[],
): Property[] {
  const empty = block(module, name, chain.calls[0].line);
  const set = new Map<string, Property>();
  for (const call of callsOf(chain, notes)) {
    for (const [key, value] of entriesOf(module, call, notes)) {
      set.set(key, { key: `${empty.key}.${key}`, value, line: call.line, document: 0 });
    }
  }
  return set.size > 0 ? [...set.values()] : [empty];
}

const read: JavaReader = ({ chains }, notes) => {
  const buildersOf = (module: ModuleName): JavaChain[] =>
    chains.filter((chain) => isBuilderOf(module, chain));
  const isAlone = buildersOf('circuitbreaker').length <= 1;
  const breakers = new Set<string>();
  const properties: Property[] = [];
  const limited = new Set<string>();
  const inFactory = new Map<string, number>();
  for (const module of MODULE_NAMES) {
    const builders = buildersOf(module);
    const isBreaker = module === 'circuitbreaker';
    const taken = isBreaker ? breakers : module === 'timelimiter' ? limited : new Set<string>();
    for (const chain of builders) {
      const { line } = chain.calls[0];
      let names = registeredNames(module, chain, { builders, chains, isAlone });
      const isOnlyPair = !isBreaker && builders.length === 1 && isAlone && breakers.size > 0;
      if (isOnlyPair && goesWithAny(module, chain, names, breakers, chains)) {
        names = [...breakers];
        notes.push({ code: 'assumedTogether', key: chain.receiver, line, value: names.join(', ') });
      }
      if (names.length === 0) names = [chain.variable ?? (isAlone ? 'default' : 'unnamed')];
      for (const wanted of names) {
        const name = unusedName(wanted, taken);
        properties.push(...propertiesOf(module, name, chain, wanted === names[0] ? notes : []));
        if (isBreaker && chain.uses.some((use) => use.name === 'circuitBreakerConfig')) {
          inFactory.set(name, line);
        }
      }
    }
    for (const { name, line } of namesWithDefaults(module, chains)) {
      if (!taken.has(name)) properties.push(block(module, unusedName(name, taken), line));
    }
  }
  for (const [name, line] of inFactory) {
    if (limited.has(name)) continue;
    properties.push(block('timelimiter', name, line));
    notes.push({ code: 'factoryLimit', key: 'circuitBreakerConfig', line });
  }
  return { properties: [...properties, ...orderProperties(chains, breakers.size, notes)] };
};

export default read;
