/** What an import gives. */
import type { BreakerSpec } from '../breaker/libraries';
import type { GuardName, Guards } from '../scenario/scenario';
import type { FactoryCall, Layer } from './spring/precedence';
import type { ConfigWarning } from './problems';

export interface Origin {
  /** The block that sets the value, such as `configs.default`. */
  readonly block: string;
  /** False where the breaker inherits it. */
  readonly isOwn: boolean;
  /** It is outside the breaker's block, but in one that no other breaker uses. */
  readonly isUnshared?: boolean;
  /** Absent for a value that the user gave beside the file. */
  readonly line?: number;
}

/** By field, or by `guard.field`. A field that is absent has the library's default. */
export type Origins = Record<string, Origin>;

/** A guard that the file defines under a name that no breaker has. */
export interface SpareGuard {
  readonly guard: GuardName;
  /** Its block, which is also how `attach` asks for it. */
  readonly key: string;
  readonly isAttached: boolean;
}

export interface ImportedBreaker {
  readonly spec: BreakerSpec;
  readonly guards: Guards;
  readonly origins: Readonly<Origins>;
  /** Listed although the file has no key for it, as Hystrix's `default` always is. */
  readonly isImplied?: boolean;
  /** With Spring Cloud's factory: the layers of the precedence ladder that exist for it. */
  readonly layers?: readonly Layer[];
  /** The server's request threads, where the file sets them. */
  readonly threads?: { readonly count: number; readonly origin: Origin };
  /** Those of a kind that it has none of under its own name. */
  readonly spareGuards?: readonly SpareGuard[];
  /** The owner says that the client has no timeout, which a file cannot. */
  readonly lacksTimeout?: boolean;
  /** The key of the client's timeout, which shows what client it is. */
  readonly clientKey?: string;
  /** Whether that key has a value that can be read, even one that switches the timeout off. */
  readonly setsClientTimeout?: boolean;
  /** Its Gateway route's `Retry` filter or Ribbon tries again, which a run leaves out. */
  readonly isRetriedElsewhere?: boolean;
  /** It passes on whatever its service answers, so a 4xx is no error to it. */
  readonly isZuulRoute?: boolean;
  /** Its calls go through Feign. */
  readonly isFeignClient?: boolean;
  /** Of the client's timeout and the library's, the later one, which a run leaves out. */
  readonly secondTimeoutMs?: number;
  /** For a Gateway filter: the parent of what it throws for a status of its `statusCodes`. */
  readonly statusException?: string;
  /** Its Gateway filter's `statusCodes` has a 4xx. */
  readonly listsClientError?: boolean;
  /** A Gateway filter with no `statusCodes`, to which a 5xx answer is a success. */
  readonly ignoresStatus?: boolean;
  /** It judges only speed, and another rule of its resource counts errors. */
  readonly hasErrorRule?: boolean;
}

export interface ConfigImport {
  /** Empty only when an inactive profile holds all of them. */
  readonly breakers: readonly ImportedBreaker[];
  /** Every profile that the file has a document for. */
  readonly profiles: readonly string[];
  readonly activeProfiles: readonly string[];
  readonly warnings: readonly ConfigWarning[];
}

/** How the application uses its config, which the file can only hint at. */
export interface UsageOptions {
  /** Left out, it is the factory if the file switches on Feign's or Gateway's breaker. */
  readonly usage?: 'annotations' | 'factory';
  /** The factory's arguments. Without `usage`, they also say that it is used. */
  readonly factory?: FactoryCall;
  /** The keys of the spare guards that are on the breaker's method. */
  readonly attach?: readonly string[];
}
