/** What each stage of the exercise tests. The page and `breaker-lab judge` both use these. */
import { seededTrial, type Pace } from '../../analysis/judge/seeded';
import { shopTrial } from '../../analysis/judge/shop';
import type { Config, Trial, TrialCall } from '../../analysis/judge/trial';
import { bilingual, type Bilingual } from '../../i18n/text';
import { calls } from './calls';

export interface Case extends Trial {
  readonly name: Bilingual<string>;
  readonly isSeeded: boolean;
}

const SEEDS_FOR_EACH_CONFIG = 2;

/** A full ring at 100% is a count of failures in a row, so later stages keep the early ones true. */
function streak(size: number, waitMs = 1000): Config {
  return { size, minimum: size, threshold: 100, waitMs, probes: 1 };
}

function rate(size: number, threshold: number, minimum = size, probes = 1, waitMs = 1000): Config {
  return { size, minimum, threshold, waitMs, probes };
}

function named(en: string, zh: string, config: Config, ...parts: TrialCall[][]): Case {
  return { name: bilingual(en, zh), isSeeded: false, config, calls: parts.flat() };
}

function seeded(stage: number, pace: Pace, configs: Config[]): Case[] {
  return Array.from({ length: configs.length * SEEDS_FOR_EACH_CONFIG }, (_, index) => {
    const seed = 100 * stage + index;
    const name = bilingual(`Random calls, seed ${seed}`, `随机调用，种子 ${seed}`);
    return { name, isSeeded: true, ...seededTrial(seed, configs[index % configs.length], pace) };
  });
}

const NO_END = 60_000;

const CASES: readonly (() => Case[])[] = [
  () => [
    named('A healthy service', '下游一切正常', streak(3, NO_END), calls('SSSS')),
    named('Enough failures in a row', '连续失败达到次数', streak(3, NO_END), calls('FFFSS')),
    named('A success ends the streak', '一次成功就重新计数', streak(3, NO_END), calls('FFSFFSFFF')),
    ...seeded(1, 'withinWait', [streak(3, NO_END), streak(4, NO_END), streak(5, NO_END)]),
  ],
  () => [
    named('The wait’s last moment', '冷却的最后一毫秒', streak(2), calls('FF'), calls('S', 1500)),
    named('A good probe', '探测成功', streak(2), calls('FF'), calls('SFSFF', 1501)),
    named(
      'A failed probe starts a new wait',
      '探测失败，重新冷却',
      streak(2),
      calls('FF'),
      calls('FS', 1600),
      calls('S', 2700),
      calls('SS', 2900),
    ),
    ...seeded(2, 'oneByOne', [streak(1), streak(2, 500), streak(3, 2000)]),
  ],
  () => [
    named('Exactly the threshold', '正好等于阈值', rate(4, 50), calls('SFSFS')),
    named('Just under the threshold', '略低于阈值', rate(3, 67), calls('FFSFFSF')),
    named('Old failures drop out', '旧的失败被挤出窗口', rate(4, 50), calls('FSSSFSSSFF')),
    named('Old successes drop out', '旧的成功被挤出窗口', rate(4, 75), calls('SSSSSSFFFS')),
    named(
      'An empty ring on closing',
      '恢复后清空窗口',
      rate(3, 60),
      calls('FFF'),
      calls('SFSSFF', 2000),
    ),
    ...seeded(3, 'oneByOne', [rate(4, 50), rate(5, 60), rate(6, 34)]),
  ],
  () => [
    named('One short of the minimum', '差一次才到最小调用数', rate(10, 50, 5), calls('FFFF')),
    named('A success opens it', '一次成功触发了熔断', rate(10, 50, 5), calls('FFFFSS')),
    named('A ring that is not full', '窗口还没填满', rate(10, 50, 3), calls('SSSFFFS')),
    named(
      'The minimum after closing',
      '恢复后重新凑数',
      rate(6, 50, 3),
      calls('FFF'),
      calls('SFFSS', 2000),
    ),
    ...seeded(4, 'oneByOne', [rate(10, 50, 5), rate(6, 60, 2), rate(4, 50, 1)]),
  ],
  () => [
    named(
      'More calls than permits',
      '请求比名额多',
      rate(4, 50, 2, 2),
      calls('FF'),
      calls('SSSS', 2000, 900),
    ),
    named(
      'One bad probe of three',
      '三次探测失败一次',
      rate(5, 50, 3, 3),
      calls('FFF'),
      calls('FSSFFS', 2000),
    ),
    named(
      'Probes at the threshold',
      '探测失败率正好等于阈值',
      rate(4, 50, 2, 2),
      calls('FF'),
      calls('FSS', 2000),
    ),
    named(
      'Probes just under another threshold',
      '换一个阈值，探测失败率略低于它',
      rate(4, 67, 3, 3),
      calls('FFF'),
      calls('FFSS', 2000),
    ),
    named(
      'A result gives no permit back',
      '名额用掉就不归还',
      rate(4, 50, 2, 2),
      calls('FF'),
      calls('S', 2000),
      calls('SS', 2200, 900),
    ),
    named(
      'New permits for each round',
      '每一轮都重新发名额',
      rate(4, 50, 2, 2),
      calls('FF'),
      calls('FF', 2000),
      calls('SSS', 4000, 900),
    ),
    ...seeded(5, 'overlapping', [rate(4, 50, 2, 2), rate(6, 60, 3, 3), rate(5, 50, 3, 1, 500)]),
  ],
  () => [
    named(
      'A late failure while OPEN',
      'OPEN 时才返回的失败',
      streak(2),
      calls('F', 100, 900),
      calls('FF'),
      calls('S', 1600),
    ),
    named(
      'A late success while OPEN',
      'OPEN 时才返回的成功',
      streak(2),
      calls('S', 100, 900),
      calls('FF'),
      calls('S', 1200),
    ),
    named(
      'A late result while HALF_OPEN',
      'HALF_OPEN 时才返回的结果',
      rate(4, 50, 2, 2),
      calls('F', 100, 2000),
      calls('FF'),
      calls('S', 1600),
      calls('S', 2400),
    ),
    named(
      'A late result takes no permit',
      '晚到的结果不占名额',
      rate(4, 50, 3, 3),
      calls('S', 100, 2000),
      calls('FFF'),
      calls('SSSS', 2000, 900),
    ),
    named(
      'More results than probes sent',
      '结果比发出的探测多',
      rate(4, 50, 3, 3),
      calls('S', 100, 2050),
      calls('FFF'),
      calls('S', 2000),
      calls('SSS', 2200, 900),
    ),
    named(
      'A late result after closing',
      '恢复后才返回的结果',
      streak(2),
      calls('F', 100, 2000),
      calls('FF'),
      calls('S', 1600),
      calls('F', 2400),
    ),
    ...seeded(6, 'late', [rate(4, 50, 2, 2), rate(6, 60, 3, 3), streak(2, 500)]),
  ],
  () => [{ name: bilingual('The shop’s cascade', '商城雪崩'), isSeeded: false, ...shopTrial() }],
];

/** The cases of a stage, counting from 1, after those of every stage before it. */
export function casesUpTo(stage: number): Case[] {
  return CASES.slice(0, stage).flatMap((casesOfStage) => casesOfStage());
}
