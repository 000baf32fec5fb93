import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { anyScenario } from '../scenario/fixtures/arbitraries';
import { exportConfigs } from './export';
import { errorOf, warningsOf } from './fixtures/messages';
import { firstBreaker } from './fixtures/samples';
import { importConfig, loadParser, readerOf } from './import';
import { storableConfig } from './storable';

const CLASS = `package shop;
import shop.errors.SoldOut;
class Guards {
  private static final int CALLS = 4 * 5;
  private static final String API_KEY = "hunter2";
  @Value("\${rate}") private float rate = 10;
  @Bean CircuitBreaker seats(CircuitBreakerRegistry registry) {
    var builder = CircuitBreakerConfig.custom()
        .slidingWindow(CALLS, CALLS / 3, TIME_BASED) // .slidingWindowSize(1)
        .failureRateThreshold(rate)
        .ignoreExceptions(SoldOut.class, FeignException.NotFound.class);
    builder.waitDurationInOpenState(Duration.ofMinutes(2L));
    TimeLimiterConfig limit = TimeLimiterConfig.custom().timeoutDuration(ofMillis(1_500)).build();
    return registry.circuitBreaker("seats", builder.build());
  }
}`;

beforeAll(() => loadParser(CLASS));

describe('Resilience4j', () => {
  it('reads a class, with its constants and imports', () => {
    const { spec, guards, origins } = firstBreaker(CLASS);
    expect(spec).toMatchObject({
      name: 'seats',
      config: {
        slidingWindowType: 'TIME_BASED',
        slidingWindowSize: 20,
        minimumNumberOfCalls: 6,
        failureRateThreshold: 50,
        waitDurationInOpenStateMs: 120_000,
        ignoreExceptions: ['shop.errors.SoldOut', 'feign.FeignException$NotFound'],
      },
    });
    expect(guards.timeout.durationMs).toBe(1500);
    expect(origins.waitDurationInOpenStateMs.line).toBe(12);
    expect(warningsOf(CLASS)).toEqual([
      expect.stringMatching(/^Line 10: .*failureRateThreshold is known only when the code runs/),
      expect.stringMatching(/^Line 13: TimeLimiterConfig is assumed/),
    ]);
  });

  it('stores the settings and none of the code', () => {
    const { text } = storableConfig(CLASS);
    expect(text).not.toMatch(/hunter2|registry/);
    expect(firstBreaker(text).spec).toEqual(firstBreaker(CLASS).spec);
  });

  it('gives the factory its time limit, in a method with no class', () => {
    const { spec, guards } = firstBreaker(`@Bean public Customizer<Factory> slow() {
      return f -> f.configure(b -> b.circuitBreakerConfig(CircuitBreakerConfig.ofDefaults()), "rooms");
    }`);
    expect([spec.name, guards.timeout.durationMs]).toEqual(['rooms', 1000]);
  });

  it('reads a builder that follows a string on its line', () => {
    const text =
      'CircuitBreaker.of("rooms", CircuitBreakerConfig.custom().slidingWindowSize(8).build());';
    expect(firstBreaker(text).spec).toMatchObject({
      name: 'rooms',
      config: { slidingWindowSize: 8 },
    });
  });

  it('keeps the factory’s default apart from a configured id', () => {
    const limited = (seconds: number) => `b.circuitBreakerConfig(CircuitBreakerConfig.ofDefaults())
      .timeLimiterConfig(TimeLimiterConfig.custom().timeoutDuration(Duration.ofSeconds(${seconds})).build())`;
    const { breakers, warnings } = importConfig(
      `f.configureDefault(id -> ${limited(2)});\nf.configure(b -> ${limited(5)}, "rooms");`,
    );
    expect(breakers.map(({ spec, guards }) => [spec.name, guards.timeout.durationMs])).toEqual([
      ['configureDefault', 2000],
      ['rooms', 5000],
    ]);
    expect(warnings).toEqual([]);
  });

  const summaryOf = (text) =>
    importConfig(text).breakers.map(({ spec, guards }) =>
      [spec.name, spec.config.failureRateThreshold, guards.retry?.maxAttempts].join(' ').trim(),
    );

  it('gives a registry’s config to the names that are taken from it', () => {
    expect(
      summaryOf(`var base = CircuitBreakerConfig.custom().failureRateThreshold(30).build();
      var registry = CircuitBreakerRegistry.of(base);
      var pay = registry.circuitBreaker("pay");
      var stock = registry.circuitBreaker("stock", CircuitBreakerConfig.from(base).failureRateThreshold(20).build());
      RetryRegistry.of(RetryConfig.custom().maxAttempts(5).build()).retry("pay");
      Retry.ofDefaults("stock");
      CircuitBreakerRegistry.ofDefaults().circuitBreaker("mail");`),
    ).toEqual(['pay 30 5', 'stock 20 3', 'mail 50']);
  });

  it('follows the only registry from one bean to another', () => {
    expect(
      summaryOf(`class Beans {
        @Bean CircuitBreakerRegistry all() {
          return CircuitBreakerRegistry.of(CircuitBreakerConfig.custom().failureRateThreshold(60).build());
        }
        @Bean CircuitBreaker pay(CircuitBreakerRegistry registry) { return registry.circuitBreaker("pay"); }
        @Bean CircuitBreaker mail(CircuitBreakerRegistry registry) { return registry.circuitBreaker("mail"); }
      }`),
    ).toEqual(['pay 60', 'mail 60']);
  });

  const REGISTRY = `var registry = CircuitBreakerRegistry.of(CircuitBreakerConfig.custom().failureRateThreshold(30).build());`;
  const FOUR_TRIES = 'RetryConfig.custom().maxAttempts(4).build()';

  it.each([
    [
      'a name is looked up again',
      `registry.circuitBreaker("pay", CircuitBreakerConfig.custom().failureRateThreshold(10).build());
      registry.circuitBreaker("pay"); registry.circuitBreaker("mail");`,
      ['mail 30', 'pay 10'],
    ],
    [
      'two registries have one variable’s name',
      `registry = RetryRegistry.of(${FOUR_TRIES}); registry.circuitBreaker("pay"); registry.retry("pay");`,
      ['pay 30 4'],
    ],
    [
      'the only retry is taken under another name',
      `registry.circuitBreaker("pay"); RetryRegistry.of(${FOUR_TRIES}).retry("again"); flux.retry(3);`,
      ['pay 30 4'],
    ],
    [
      'a decorator joins two names',
      `var b = registry.circuitBreaker("pay"); var r = Retry.of("again", ${FOUR_TRIES});
      Decorators.ofSupplier(s).withCircuitBreaker(b).withRetry(r);`,
      ['pay 30 4'],
    ],
    [
      'the only retry has no name',
      `registry.circuitBreaker("a"); registry.circuitBreaker("b"); var tries = ${FOUR_TRIES};`,
      ['a 30 4', 'b 30 4'],
    ],
  ])('keeps each breaker’s settings where %s', (_, code, expected) => {
    expect(summaryOf(REGISTRY + code)).toEqual(expected);
  });

  it('says that it assumes the order, where there are several breakers', () => {
    const code = `registry.circuitBreaker("a"); registry.circuitBreaker("b");
      Decorators.ofSupplier(s).withRetry(r).withCircuitBreaker(b);`;
    expect(warningsOf(REGISTRY + code)).toEqual([
      expect.stringMatching(/^Line 2: .*retry outside/),
    ]);
  });

  it('finds no slip in a config that is both the factory’s default and an id’s', () => {
    const code = `var c = CircuitBreakerConfig.custom().failureRateThreshold(20).build();
      f.configureDefault(id -> b.circuitBreakerConfig(c)); f.configure(b -> b.circuitBreakerConfig(c), "slow");`;
    expect(summaryOf(code)).toEqual(['slow 20', 'configureDefault 20']);
  });

  it('lists a shared config under each of its names, and a copy’s inline base under none', () => {
    expect(
      summaryOf(`var config = CircuitBreakerConfig.from(CircuitBreakerConfig.ofDefaults()).failureRateThreshold(9).build();
      CircuitBreaker.of("a", config); CircuitBreaker.of("b", config);`),
    ).toEqual(['a 9', 'b 9']);
  });

  it.each([
    ['Decorators.ofSupplier(s).withRetry(r).withCircuitBreaker(b);', 'insideBreaker'],
    ['Decorators.ofSupplier(s).withCircuitBreaker(b).withRetry(r);', 'aroundBreaker'],
    ['CircuitBreaker.decorateSupplier(b, Retry.decorateSupplier(r, s));', 'insideBreaker'],
    [
      'm.transformDeferred(RetryOperator.of(r)).transformDeferred(CircuitBreakerOperator.of(b));',
      'insideBreaker',
    ],
    ['Retry.decorateSupplier(r, CircuitBreaker.decorateSupplier(b, s));', 'aroundBreaker'],
    [
      's = Retry.decorateSupplier(r, s); s = CircuitBreaker.decorateSupplier(b, s);',
      'insideBreaker',
    ],
  ])('reads the order in %s', (call, placement) => {
    const guards = `var b = CircuitBreaker.of("a", CircuitBreakerConfig.ofDefaults());
      var r = Retry.ofDefaults("a");`;
    expect(firstBreaker(guards + call).guards.retry.placement).toBe(placement);
  });

  it('reads a copy and a customizer', () => {
    const { breakers } =
      importConfig(`var a = CircuitBreakerConfig.custom().slidingWindowSize(8).build();
      var b = CircuitBreakerConfig.from(a).build();
      CircuitBreakerConfigCustomizer.of("c", it -> it.slidingWindowSize(9))`);
    expect(breakers.map(({ spec }) => `${spec.name} ${spec.config.slidingWindowSize}`)).toEqual([
      'a 8',
      'b 8',
      'c 9',
    ]);
  });
});

it('reads Hystrix annotations over their class defaults', () => {
  const { breakers } = importConfig(`
    @DefaultProperties(commandProperties = @HystrixProperty(name = "circuitBreaker.requestVolumeThreshold", value = "6"))
    class Rooms {
      @HystrixCommand(threadPoolKey = "db", threadPoolProperties = {@HystrixProperty(name = "coreSize", value = "3")},
        commandProperties = {@HystrixProperty(name = Manager.CIRCUIT_BREAKER_SLEEP_WINDOW_IN_MILLISECONDS, value = "700")})
      Room find(long id) { return null; }
    }`);
  expect(breakers[1]).toMatchObject({
    spec: { name: 'find', config: { requestVolumeThreshold: 6, sleepWindowMs: 700 } },
    guards: { bulkhead: { size: 3 } },
  });
});

it('says that a Hystrix command’s ignoreExceptions is not simulated', () => {
  const text = 'class A { @HystrixCommand(ignoreExceptions = {SoldOut.class}) void buy() {} }';
  expect(warningsOf(text)).toEqual([expect.stringMatching(/ignoreExceptions .* not simulated/)]);
});

it('reads Sentinel setters, where one variable holds two rules in turn', () => {
  const { breakers } = importConfig(`DegradeRule rule = new DegradeRule();
    rule.setResource("a"); rule.setGrade(RuleConstant.DEGRADE_GRADE_EXCEPTION_COUNT); rule.setTimeWindow(3);
    rule = new DegradeRule("b").setGrade(CircuitBreakerStrategy.ERROR_RATIO.getType()).setCount(0.2d);
    rule.setTimeWindow(4);`);
  expect(breakers.map(({ spec }) => spec)).toMatchObject([
    { name: 'a', config: { grade: 2, timeWindow: 3 } },
    { name: 'b', config: { grade: 1, count: 0.2, timeWindow: 4 } },
  ]);
});

it('says where it cannot parse, and when the code sets nothing', () => {
  expect(warningsOf('var a = CircuitBreakerConfig.custom()\n  ...\n  .build();')[0]).toMatch(
    /cannot be parsed/,
  );
  expect(errorOf('@CircuitBreaker(name = "a")\nvoid call() {}')).toMatch(/application\.yml/);
});

it('reads its own Java as it reads its own files', () => {
  const property = fc.property(anyScenario, ({ breakers: [first], dependencies }) => {
    fc.pre(first !== undefined && readerOf(first.library) !== undefined);
    const files = exportConfigs({ ...first, name: 'a' }, dependencies[0].guards);
    const [usual, java] = [files[0], files.find(({ format }) => format === 'java')];
    fc.pre(![...usual.notes, ...java.notes].some(({ code }) => code === 'adjusted'));
    const [expected, read] = [usual, java].map(({ text }) => {
      const { spec, guards } = importConfig(text).breakers.at(-1);
      // Builders cannot say that the retry is inside the breaker, so a note does.
      const isNoted = java.notes.some(({ code }) => code === 'retryPlacement');
      if (isNoted && text === java.text) guards.retry.placement = 'insideBreaker';
      // Java writes a nested class with a dot.
      return JSON.stringify({ spec, guards }).replaceAll('$', '.');
    });
    expect(read).toBe(expected);
  });
  fc.assert(property, { numRuns: 60, seed: 4 });
});
