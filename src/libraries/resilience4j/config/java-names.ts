/** The names under which Java code registers its breakers and guards. */
import { literalOf, type JavaChain } from '../../../config/java/code';
import { JAVA_CLASSES, type ModuleName } from './modules';

interface Named {
  readonly name: string;
  readonly line: number;
}

const NAMING_CALL =
  /^(of|configure|addConfiguration|circuitBreaker|timeLimiter|bulkhead|rateLimiter|retry)$/;

/** Calls such as `registry.retry("a")`, which give that name the registry's own config. */
function takenFrom(module: ModuleName, { calls }: JavaChain): Named[] {
  return calls.flatMap(({ name: method, args, line }) => {
    const name = literalOf(args[0]);
    const isGetter = method.toLowerCase() === module.replace('thread-pool-', '');
    return isGetter && name !== undefined && args.length === 1 ? [{ name, line }] : [];
  });
}

function isRegistryConfig(module: ModuleName, { uses }: JavaChain): boolean {
  const registry = `${JAVA_CLASSES[module]}Registry`;
  return uses.some(({ receiver, name }) => receiver === registry && name === 'of');
}

/** The chains that stand for the registry that `config` was given to. */
function registriesOf(
  config: JavaChain,
  chains: readonly JavaChain[],
  isOnly: boolean,
): JavaChain[] {
  return chains.filter(({ receiver, calls: [{ args }] }) => {
    if (args[0]?.kind === 'chain' && args[0].chain === config) return true;
    // One that comes as a parameter or a field can only be told if there is no other.
    return isOnly && /^[a-z]/.test(receiver);
  });
}

/** `builders` are all the configs of that module. */
export function registeredNames(
  module: ModuleName,
  config: JavaChain,
  builders: readonly JavaChain[],
  chains: readonly JavaChain[],
): string[] {
  const given = config.uses.flatMap(({ name, strings }) =>
    NAMING_CALL.test(name) ? strings.slice(0, 1) : [],
  );
  const ofRegistries = builders.filter((builder) => isRegistryConfig(module, builder));
  const registries = ofRegistries.includes(config)
    ? registriesOf(config, chains, ofRegistries.length === 1)
    : [];
  const taken = registries.flatMap((registry) => takenFrom(module, registry));
  return [...new Set([...given, ...taken.map(({ name }) => name)])];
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
