import { expect, it } from 'vitest';
import { importedRun } from '../../../analysis/imported-run/scenario';
import { proposalOf, sidesOf } from '../../../analysis/proposal/proposal';
import { withSettings } from '../../../breaker/libraries';
import { readSource, resolveConfig } from '../../../libraries/import';
import { withSpelling } from '../../../libraries/spelling';
import { HIDDEN } from '../../../libraries/storable';
import { withBreaker } from '../../../scenario/edits';
import { scenarioToJson } from '../../../scenario/file';
import { decodeLink, encodeLink } from '../../../scenario/link';
import { firstWritten } from '../../config/choices';
import { changeOf } from './change';
import { counterpartIn, withFileDiff, withSecondConfig } from './second-config';

const PAY = 'resilience4j.circuitbreaker.instances.pay';
const CONFIGS = 'resilience4j.circuitbreaker.configs';
const LIMIT = 'resilience4j.timelimiter.instances.pay.timeoutDuration';
const READ_TIMEOUT = 'feign.client.config.default.readTimeout';
const POOL = 'hystrix.threadpool.default';

function fileOf(text) {
  const source = readSource(text);
  const { breakers, activeProfiles } = resolveConfig(source);
  return {
    source,
    text,
    activeProfiles,
    breaker: withSpelling(firstWritten(breakers), source, text),
  };
}

/** The comparison as its link opens. `edit` changes the proposal afterwards. */
function compared(texts, edit = (run) => run) {
  const [first, second] = texts.map(fileOf);
  const current = importedRun(first.breaker);
  const runs = [current, withSecondConfig(current, second.breaker)];
  const proposal = proposalOf(current, edit(withFileDiff(runs, first, second, {})));
  return decodeLink(encodeLink(proposal, 0)).scenario;
}

function diffOf(texts, edit) {
  return changeOf(sidesOf(compared(texts, edit)), 'en').lines.map(({ sign, text }) => sign + text);
}

it.each([
  [
    'raises a time limit past the read timeout',
    [`${READ_TIMEOUT}=2500`],
    [`${LIMIT}=2s`],
    [`${LIMIT}=8s`],
  ],
  ['deletes that time limit', [`${READ_TIMEOUT}=2500`], [`${LIMIT}=2s`], []],
  [
    'raises a read timeout that never comes first',
    [`${LIMIT}=2s`],
    [`${READ_TIMEOUT}=2500`],
    [`${READ_TIMEOUT}=9000`],
  ],
  ['deletes a time limit that never comes first', [`${READ_TIMEOUT}=900`], [`${LIMIT}=5s`], []],
  [
    'raises a shared time limit that never comes first',
    [`${READ_TIMEOUT}=900`, 'feign.circuitbreaker.enabled=true'],
    ['resilience4j.timelimiter.configs.default.timeoutDuration=5s'],
    ['resilience4j.timelimiter.configs.default.timeoutDuration=8s'],
  ],
  [
    'adds an override',
    [`${CONFIGS}.default.failureRateThreshold=60`],
    [],
    [`${PAY}.failureRateThreshold=80`],
  ],
  [
    'removes an override',
    [`${CONFIGS}.default.failureRateThreshold=60`],
    [`${PAY}.failureRateThreshold=80`],
    [],
  ],
  [
    'overrides a list',
    [`${CONFIGS}.default.recordExceptions[0]=a.B`],
    [],
    [`${PAY}.recordExceptions[0]=a.C`, `${PAY}.recordExceptions[1]=a.D`],
  ],
  [
    'overrides a list with none',
    [`${CONFIGS}.default.recordExceptions=a.B`],
    [],
    [`${PAY}.recordExceptions=`],
  ],
  [
    'takes another base',
    [`${CONFIGS}.loose.failureRateThreshold=60`, `${CONFIGS}.strict.failureRateThreshold=20`],
    [`${PAY}.baseConfig=loose`],
    [`${PAY}.baseConfig=strict`],
  ],
  [
    'removes a retry whose shared block stays',
    ['resilience4j.retry.configs.usual.waitDuration=1s'],
    ['resilience4j.retry.instances.pay.baseConfig=usual'],
    [],
  ],
  [
    'switches off the factory’s time limiter',
    ['feign.circuitbreaker.enabled=true'],
    [],
    ['spring.cloud.circuitbreaker.resilience4j.disableTimeLimiter=true'],
  ],
])('shows what the author wrote, where the second file %s', (_, both, removed, added) => {
  const texts = [removed, added].map((own) =>
    [`${PAY}.slidingWindowSize=20`, ...both, ...own].join('\n'),
  );
  expect(diffOf(texts)).toEqual([
    ...removed.map((line) => `-${line}`),
    ...added.map((line) => `+${line}`),
  ]);
});

it('adds no key of a Hystrix pool that the author did not', () => {
  const file = `${POOL}.coreSize=20\n${POOL}.maxQueueSize=100`;
  const added = `${POOL}.queueSizeRejectionThreshold=80`;
  expect(diffOf([file, `${file}\n${added}`])).toEqual([`+${added}`]);
});

it('names the profile whose document changes', () => {
  const file = `spring.profiles.active: prod
${PAY}:
  minimumNumberOfCalls: 10
---
spring.config.activate.on-profile: prod
${PAY}:
  slidingWindowSize: 50
`;
  expect(diffOf([file, `${file}  minimumNumberOfCalls: 5`])).toEqual([
    ' # on-profile: prod',
    ` ${PAY}:`,
    '+  minimumNumberOfCalls: 5',
  ]);
});

it('takes no heading for new that only another breaker stands under', () => {
  const file = `resilience4j:
  circuitbreaker:
    instances:
      pay:
        slidingWindowSize: 20
  retry:
    instances:
      stock:
        maxAttempts: 2
`;
  expect(diffOf([file, `${file}      pay:\n        maxAttempts: 4`])).toEqual([
    ' resilience4j:',
    '   retry:',
    '     instances:',
    '+      pay:',
    '+        maxAttempts: 4',
  ]);
});

it('follows a placeholder, and leaves other breakers and keys out of the link', () => {
  const texts = [10, 30].map(
    (size) => `hunter2.size=${size}
${PAY}.slidingWindowSize=\${hunter2.size}
${PAY}.hunter2=${size}
resilience4j.circuitbreaker.instances.hunter2pay.slidingWindowSize=${size}`,
  );
  expect(diffOf(texts)).toEqual([`-${PAY}.slidingWindowSize=10`, `+${PAY}.slidingWindowSize=30`]);
  expect(scenarioToJson(compared(texts))).not.toContain('hunter2');
});

it('goes by the settings again once the proposal is edited', () => {
  const texts = [10, 30].map((size) => `${PAY}.slidingWindowSize=${size}`);
  const edit = (run) =>
    withBreaker(run, 0, withSettings(run.breakers[0], { slidingWindowSize: 7 }));
  expect(diffOf(texts, edit)).toContain(`+${PAY}.slidingWindowSize=7`);
});

it('goes by the settings where one changes through a key that the diff does not know', () => {
  const texts = [20, 40].map(
    (size) => `hystrix.command.default.circuitBreaker.requestVolumeThreshold=${size}
${POOL}.allowMaximumSizeToDivergeFromCoreSize=true
${POOL}.maximumSize=${size}`,
  );
  expect(diffOf(texts)).toContain(`+${POOL}.coreSize=40`);
  expect(notesOf(texts)).toContain('may reach them by other keys');
});

function notesOf(texts) {
  return changeOf(sidesOf(compared(texts)), 'en').notes.join();
}

it('says that a key which no run reads has changed too, and keeps it out of the link', () => {
  const texts = [`${PAY}.slidingWindowSize=10`, `${PAY}.slidingWindowSize=30`];
  expect(notesOf(texts)).toBe('');
  texts[1] += `\n${PAY}.recordFailurePredicate=com.hunter2.Only5xx`;
  expect(notesOf(texts)).toContain('does not read');
  expect(scenarioToJson(compared(texts))).not.toContain('hunter2');
});

it('adds no note that the two files’ own lines belie', () => {
  const limit = 'hystrix.command.default.execution.isolation.thread.timeoutInMilliseconds';
  const notes = notesOf([1000, 8000].map((ms) => `ribbon.ReadTimeout=5000\n${limit}=${ms}`));
  expect(notes).not.toMatch(/switches|has no key/);
  expect(notes).toContain('each have a timeout');
});

it('takes a flag in another case for no change', () => {
  const texts = ['true', 'True'].map((flag) => `${PAY}.registerHealthIndicator=${flag}`);
  const sized = texts.map((text, index) => `${text}\n${PAY}.slidingWindowSize=${10 + index}`);
  expect(notesOf(sized)).toBe('');
});

it('leaves out a breaker whose name differs only in case', () => {
  const texts = [77, 88].map(
    (size) => `${PAY}.slidingWindowSize=10\n${PAY.replace('pay', 'PAY')}.slidingWindowSize=${size}`,
  );
  expect(diffOf(texts)).toEqual([]);
});

it('says that a block is shared though its name ends in the breaker’s', () => {
  const texts = [25, 35].map(
    (rate) => `${PAY}.baseConfig=slow-pay\n${CONFIGS}.slow-pay.failureRateThreshold=${rate}`,
  );
  expect(notesOf(texts)).toContain('shared block');
});

it('shows a command’s move to another Hystrix pool', () => {
  const override = 'hystrix.command.pay.threadPoolKeyOverride';
  const pools = 'hystrix.threadpool.small.coreSize=10\nhystrix.threadpool.large.coreSize=30';
  const texts = ['small', 'large'].map((pool) => `${override}=${pool}\n${pools}`);
  expect(diffOf(texts)).toEqual([`-${override}=small`, `+${override}=large`]);
});

it('keeps YAML’s headings where a reload has made .properties of the first file', () => {
  const [before, after] = [10, 30].map((size) => fileOf(`${PAY}:\n  slidingWindowSize: ${size}`));
  const current = importedRun(before.breaker);
  const runs = [current, withSecondConfig(current, after.breaker)];
  const proposed = withFileDiff(runs, fileOf(`${PAY}.slidingWindowSize=10`), after, {});
  expect(proposed.breakers[0].spelling.diff.lines[0]).toBe(` ${PAY}:`);
});

it('takes a value that a reload has hidden for no change', () => {
  const fileWith = (size, predicate) =>
    `${PAY}.slidingWindowSize=${size}\n${PAY}.recordFailurePredicate=${predicate}`;
  expect(notesOf([fileWith(10, HIDDEN), fileWith(30, 'a.B')])).toBe('');
});

it('shows that a Zuul file drops its read timeout, as Ribbon’s default then applies', () => {
  const zuul = 'zuul.retryable=false\nhystrix.command.default.circuitBreaker.forceOpen=false';
  const texts = [`${zuul}\nribbon.ReadTimeout=3000`, zuul];
  expect(diffOf(texts)).toEqual(['-ribbon.ReadTimeout=3000']);
  expect(sidesOf(compared(texts)).proposed.dependencies[0].guards.timeout.durationMs).toBe(1000);
});

it('finds a Zuul route in a second file, though it has no Hystrix keys of its own', () => {
  const { breakers } = resolveConfig(readSource('zuul.routes.a.serviceId=orders'));
  expect(counterpartIn(breakers, breakers[1].spec)?.spec.name).toBe('orders');
});
