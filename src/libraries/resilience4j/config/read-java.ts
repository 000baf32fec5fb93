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

/** An instance, with its builder, or with none if it has the library's defaults. */
interface Instance {
  readonly name: string;
  readonly line: number;
  readonly builder?: JavaChain;
  readonly properties: readonly Property[];
}

function buildersOf(module: ModuleName, chains: readonly JavaChain[]): JavaChain[] {
  return chains.filter((chain) => isBuilderOf(module, chain));
}

/** `breakers` are the names of those already read, which a lone guard is taken to go with. */
function instancesOf(
  module: ModuleName,
  chains: readonly JavaChain[],
  breakers: ReadonlySet<string>,
  notes: ConfigWarning[],
): Instance[] {
  const builders = buildersOf(module, chains);
  const isAlone = buildersOf('circuitbreaker', chains).length <= 1;
  const isOnlyPair = builders.length === 1 && isAlone && breakers.size > 0;

  function namesOf(builder: JavaChain, line: number): string[] {
    const names = registeredNames(module, builder, { builders, chains, isAlone });
    if (isOnlyPair && goesWithAny(module, builder, names, breakers, chains)) {
      const value = [...breakers].join(', ');
      notes.push({ code: 'assumedTogether', key: builder.receiver, line, value });
      return [...breakers];
    }
    return names.length > 0 ? names : [builder.variable ?? (isAlone ? 'default' : 'unnamed')];
  }

  const taken = new Set<string>();
  const instances = builders.flatMap((builder): Instance[] => {
    const { line } = builder.calls[0];
    return namesOf(builder, line).map((wanted, place) => {
      const name = unusedName(wanted, taken);
      // A builder's warnings are given once, however many names it has.
      const properties = propertiesOf(module, name, builder, place === 0 ? notes : []);
      return { name, line, builder, properties };
    });
  });
  for (const { name: wanted, line } of namesWithDefaults(module, chains)) {
    if (taken.has(wanted)) continue;
    const name = unusedName(wanted, taken);
    instances.push({ name, line, properties: [block(module, name, line)] });
  }
  return instances;
}

/** Spring Cloud's factory puts a time limiter around a breaker, even if the code sets none. */
function factoryLimits(
  breakers: readonly Instance[],
  limiters: readonly Instance[],
  notes: ConfigWarning[],
): Property[] {
  return breakers.flatMap(({ name, line, builder }) => {
    const isInFactory = builder?.uses.some((use) => use.name === 'circuitBreakerConfig');
    if (!isInFactory || limiters.some((limiter) => limiter.name === name)) return [];
    notes.push({ code: 'factoryLimit', key: 'circuitBreakerConfig', line });
    return block('timelimiter', name, line);
  });
}

const read: JavaReader = ({ chains }, notes) => {
  const breakers = instancesOf('circuitbreaker', chains, new Set(), notes);
  const names = new Set(breakers.map(({ name }) => name));
  const guards = new Map(
    MODULE_NAMES.filter((module) => module !== 'circuitbreaker').map((module) => [
      module,
      instancesOf(module, chains, names, notes),
    ]),
  );
  const instances = [breakers, ...guards.values()].flat();
  return {
    properties: [
      ...instances.flatMap(({ properties }) => properties),
      ...factoryLimits(breakers, guards.get('timelimiter') ?? [], notes),
      ...orderProperties(chains, names.size, notes),
    ],
  };
};

export default read;
