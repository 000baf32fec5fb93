import { bilingual } from '../../i18n/text';

export const trapText = bilingual(
  {
    title: (count: number): string => `Traps in this config · ${count}`,
    none: 'None of the known traps applies at this traffic.',
    noBreaker: 'This dependency has no breaker.',
    fix: 'Fix:',
    show: 'Show me',
    showLabel: (title: string): string => `Show me: ${title}`,
    runTitle: (title: string): string => `Trap: ${title}`,
    how: '“Show me” runs your breaker and guards through an incident. Back returns to this run.',
    tooLong: 'With these settings, the run that shows this would be too long to simulate.',
  },
  {
    title: (count) => `这份配置里的坑 · ${count}`,
    none: '在当前流量下，没有发现已知的坑。',
    noBreaker: '这个下游没有熔断器。',
    fix: '对策：',
    show: '演示',
    showLabel: (title) => `演示：${title}`,
    runTitle: (title) => `坑：${title}`,
    how: '“演示”会用你的熔断器和防护跑一次故障，浏览器后退可回到当前场景。',
    tooLong: '按这些设置，演示所需的运行时间太长，无法模拟。',
  },
);
