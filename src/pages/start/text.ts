import { bilingual } from '../../i18n/text';

export const startText = bilingual(
  {
    title: 'How a circuit breaker works',
    headline: 'One slow service can take down your whole shop.',
    lead: 'A circuit breaker stops that. Break this shop, mend it, and learn how in five minutes.',
    scrollOn: 'Scroll for how it works ↓',
    hurry: 'Interview tomorrow? →',
    place: (place: number, count: number): string => `${place} of ${count}`,
    lesson: (title: string): string => `Full lesson: ${title} →`,
    startOver: 'Start over',
    canPay: 'Customers who could pay',
    ending: 'That is the whole idea',
    summary:
      'A circuit breaker watches recent calls. Once it has seen enough, and too many have failed, it rejects calls at once, so that the caller survives. After a wait it lets a few probes through, and closes if they go well.',
    real: 'Nothing here was a recording: every figure is simulated live, with a breaker that follows Resilience4j call for call. Sentinel, Hystrix, gobreaker and go-zero are here too.',
    licenses: 'Open-source licences',
    waysOn: 'Ways on',
    ways: {
      interview: { title: 'Interview tomorrow', note: '20 minutes, then the answer' },
      play: { title: 'Play freely', note: 'Click to fail calls, rewind, share' },
      config: { title: 'Check my config', note: 'Paste it, and see what it will do' },
    },
  },
  {
    title: '五分钟看懂熔断器',
    // WebKit needs the zero-width space to break the line at the comma.
    headline: '一个慢服务，\u200B能拖垮整个商城。',
    lead: '熔断器（断路器）就是为此而生的。花五分钟，亲手把系统弄坏再救活，你就懂了。',
    scrollOn: '往下滑，看原理 ↓',
    hurry: '明天就面试？→',
    place: (place, count) => `${place} / ${count}`,
    lesson: (title) => `去教程细看：${title} →`,
    startOver: '重来',
    canPay: '能付款的顾客',
    ending: '原理就这么多',
    summary:
      '熔断器盯着最近的调用。样本够了，失败又太多，就直接拒绝后续调用，先保住调用方。冷却一段时间后放几个探测过去，没问题就恢复。',
    real: '上面的图都不是录好的动画，而是实时模拟，熔断器的行为和 Resilience4j 一致。想看 Sentinel、Hystrix、gobreaker 和 go-zero，这里也有。',
    licenses: '开源许可',
    waysOn: '接下来',
    ways: {
      interview: { title: '明天就面试', note: '20 分钟过完重点，再练回答' },
      play: { title: '自己动手玩', note: '点一下就出故障，可回放、可分享' },
      config: { title: '检查我的配置', note: '粘贴进来，看它实际会怎么做' },
    },
  },
);
