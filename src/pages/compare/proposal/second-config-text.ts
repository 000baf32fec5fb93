import { bilingual } from '../../../i18n/text';

export const secondConfigText = bilingual(
  {
    paste: 'Paste the proposed config',
    formats:
      'The whole config as it would be after the change, in any form that the first one takes',
    breaker: 'Breaker to compare',
    compare: 'Compare with current',
    noBreaker: 'This config has no breaker in its active profiles.',
    keptTimeout: (duration: string) =>
      `This config sets no shorter timeout, so the client’s current ${duration} is kept.`,
    keptName: (own: string, current: string) =>
      `“${own}” is compared under the current name, “${current}”.`,
    foundClient: (wrapper: string) =>
      `This config shows that your client wraps I/O errors in ${wrapper}, so the current settings meet that class too.`,
    keptClient: (wrapper: string) =>
      `This config is for another HTTP client. Both runs keep the first one, which throws ${wrapper}, so this config’s exception lists may miss it.`,
    keptThreads: 'Both run with the current number of threads, although this config sets another.',
    statusCodes:
      'The run’s calls fail by throwing, so a Gateway filter’s statusCodes makes no difference to it. Where your current config lacks it, a finding in step 1 compares that.',
    notConfig: 'This is a scenario or a link. Paste the config itself.',
  },
  {
    paste: '粘贴新方案的配置',
    formats: '粘贴改动后的完整配置，支持的格式和第一份相同',
    breaker: '要对比的熔断器',
    compare: '与当前配置对比',
    noBreaker: '这份配置已激活的 profile 里没有熔断器。',
    keptTimeout: (duration) => `这份配置没有设置更短的超时，沿用客户端当前的 ${duration}。`,
    keptName: (own, current) => `对比时，“${own}”沿用当前的名称“${current}”。`,
    foundClient: (wrapper) =>
      `从这份配置看，你的客户端会把 I/O 异常包装成 ${wrapper}，所以当前配置也按这个类来运行。`,
    keptClient: (wrapper) =>
      `这份配置用的是另一种 HTTP 客户端。两边仍按第一份的客户端抛出 ${wrapper}，这份配置的异常列表可能匹配不上。`,
    keptThreads: '这份配置改了线程数，但两边仍按当前的线程数运行。',
    statusCodes:
      '模拟里的失败都是抛异常，所以 Gateway 过滤器的 statusCodes 不影响结果。当前配置没写它时，第 1 步里会有一条诊断来对比。',
    notConfig: '这是场景文件或链接，请粘贴配置本身。',
  },
);
