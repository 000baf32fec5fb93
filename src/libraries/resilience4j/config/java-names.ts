/** The names under which Java code registers its breakers and guards. */
import { literalOf, type JavaChain } from '../../../config/java/code';
import { JAVA_CLASSES, type ModuleName } from './modules';

interface Named {
  readonly name: string;
  readonly line: number;
}

interface Code {
  /** All the configs of one module. */
  readonly builders: readonly JavaChain[];
  readonly chains: readonly JavaChain[];
  /** Whether the code has at most one config for a breaker. */
  readonly isAlone: boolean;
}

const NAMING_CALL =
  /^(of|configure|addConfiguration|circuitBreaker|timeLimiter|bulkhead|rateLimiter|retry)$/;

/** Calls such as `registry.retry("a")`, which give that name the registry's own config. */
function takenFrom(module: ModuleName, { calls }: JavaChain): Named[] {
  return calls.flatMap(({ name: method, args, line }) => {
    const name = literalOf(args[0]);
    const isGetter = method.toLowerCase() === module.replace('thread-pool-', '');
    // Reactor has a `retry` too, which takes a number.
    const isName = name !== undefined && !/^\d+$/.test(name);
    return isGetter && isName && args.length === 1 ? [{ name, line }] : [];
  });
}

function isUsedBy({ uses }: JavaChain, method: string): boolean {
  return uses.some(({ name }) => name === method);
}

function isRegistryConfig(module: ModuleName, { uses }: JavaChain): boolean {
  const registry = `${JAVA_CLASSES[module]}Registry`;
  return uses.some(({ receiver, name }) => receiver === registry && name === 'of');
}

function givenNames({ uses }: JavaChain): string[] {
  return uses.flatMap(({ name, strings }) => (NAMING_CALL.test(name) ? strings.slice(0, 1) : []));
}

/** The names that get `config` because it is their registry's. */
function takenNames(module: ModuleName, config: JavaChain, { builders, chains }: Code): string[] {
  const ofRegistries = builders.filter((builder) => isRegistryConfig(module, builder));
  if (!ofRegistries.includes(config)) return [];
  const registries = chains.filter(({ calls: [{ name, args }] }) =>
    // One that comes as a parameter or a field can only be told if there is no other.
    ofRegistries.length === 1
      ? name !== 'ofDefaults'
      : args[0]?.kind === 'chain' && args[0].chain === config,
  );
  // A name that was given a config of its own keeps it when it is looked up again.
  const given = builders.flatMap(givenNames);
  return registries
    .flatMap((registry) => takenFrom(module, registry).map(({ name }) => name))
    .filter((name) => !given.includes(name));
}

export function registeredNames(module: ModuleName, config: JavaChain, code: Code): string[] {
  const names = new Set([...givenNames(config), ...takenNames(module, config, code)]);
  if (isUsedBy(config, 'configureDefault')) {
    // Among others, the name `default` would suggest that they inherit from it.
    const hasOthers = !code.isAlone || code.chains.some((chain) => isUsedBy(chain, 'configure'));
    names.add(hasOthers ? 'configureDefault' : 'default');
  }
  return [...names];
}

/** Whether the only guard of its kind belongs to the breakers, though it has none of their names. */
export function goesWithAny(
  module: ModuleName,
  config: JavaChain,
  names: readonly string[],
  breakers: ReadonlySet<string>,
  chains: readonly JavaChain[],
): boolean {
  if (names.some((name) => breakers.has(name))) return false;
  if (givenNames(config).length === 0) return true;
  const decorators = chains.filter(({ receiver }) => receiver === 'Decorators');
  const calls = decorators.flatMap((chain) => chain.calls.map(({ name }) => name));
  return breakers.size === 1 && calls.includes(`with${JAVA_CLASSES[module]}`);
}

/** Those that have no config: `Retry.ofDefaults("a")`, or one from `RetryRegistry.ofDefaults()`. */
export function namesWithDefaults(module: ModuleName, chains: readonly JavaChain[]): Named[] {
  const type = JAVA_CLASSES[module];
  return chains.flatMap((chain) => {
    const [{ name: method, args, line }] = chain.calls;
    if (method !== 'ofDefaults') return [];
    if (chain.receiver === `${type}Registry`) return takenFrom(module, chain);
    const name = literalOf(args[0]);
    return chain.receiver === type && name !== undefined ? [{ name, line }] : [];
  });
}
