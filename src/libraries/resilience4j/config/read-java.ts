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
import { namesWithDefaults, registeredNames } from './java-names';
import { retryInsideAt } from './java-order';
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
  const isAlone = chains.filter((chain) => isBuilderOf('circuitbreaker', chain)).length <= 1;
  const breakers = new Set<string>();
  const properties: Property[] = [];
  const limited = new Set<string>();
  const inFactory = new Map<string, number>();
  for (const module of MODULE_NAMES) {
    const builders = chains.filter((chain) => isBuilderOf(module, chain));
    const isBreaker = module === 'circuitbreaker';
    const taken = isBreaker ? breakers : module === 'timelimiter' ? limited : new Set<string>();
    for (const chain of builders) {
      const { line } = chain.calls[0];
      const wanted = registeredNames(module, chain, builders, chains);
      // Among others, the name `default` would suggest that they inherit from it.
      if (chain.uses.some(({ name }) => name === 'configureDefault')) {
        wanted.push(isAlone ? 'default' : 'configureDefault');
      }
      if (!isBreaker && wanted.length === 0 && builders.length === 1 && breakers.size === 1) {
        wanted.push(...breakers);
        notes.push({ code: 'assumedTogether', key: chain.receiver, line, value: wanted[0] });
      }
      if (wanted.length === 0) wanted.push(chain.variable ?? (isAlone ? 'default' : 'unnamed'));
      for (const each of wanted) {
        const name = unusedName(each, taken);
        properties.push(...propertiesOf(module, name, chain, each === wanted[0] ? notes : []));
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
  const line = retryInsideAt(chains);
  if (line && breakers.size > 0) {
    const key = 'resilience4j.circuitbreaker.circuitBreakerAspectOrder';
    properties.push({ key, value: '1', line, document: 0 });
  }
  return { properties };
};

export default read;
