import { bilingual } from '../../i18n/text';

export const yourConfigText = bilingual(
  {
    path: 'From your config to a change',
    steps: { config: 'Config', incident: 'Incident', tune: 'Tune', compare: 'Compare' },
    config: {
      title: 'What will your config do in an outage?',
      purpose:
        'Paste your Resilience4j, Sentinel or Hystrix settings, replay your own incident, and leave with a change that a reviewer can check.',
      next: 'Next: your incident',
      noConfig: 'No config at hand?',
      openTune: 'Tune an example',
      resumeTune: 'Return to your last run in Tune',
    },
    incident: {
      title: 'What happened to the service that you call?',
      purpose:
        'Each row lasts until the next. Type your own figures over these, or paste the metrics from your dashboard.',
      next: 'Next: tune for it',
      watch: 'Watch it run',
      second: 'Already have a change in mind? Paste it',
      needsConfig: 'Paste a config first.',
    },
    summary: {
      timeout: 'Timeout',
      attempts: 'Attempts for each call',
      threads: 'Request threads on each instance',
      each: 'Calls / s on each instance, at first',
      none: 'none',
      noLimit: 'no limit',
    },
  },
  {
    path: '从配置到改动方案',
    steps: { config: '配置', incident: '故障', tune: '调参', compare: '对比' },
    config: {
      title: '真出故障时，你的配置会怎样？',
      purpose:
        '粘贴 Resilience4j、Sentinel 或 Hystrix 配置，重放一遍线上故障，最后拿到一份经得起评审的改动。',
      next: '下一步：描述故障',
      noConfig: '手头没有配置？',
      openTune: '用示例试试调参',
      resumeTune: '回到上次调参的场景',
    },
    incident: {
      title: '那次故障里，下游是什么表现？',
      purpose: '每一行持续到下一行开始。把数字改成你自己的，或者直接粘贴监控数据。',
      next: '下一步：调参',
      watch: '看它跑一遍',
      second: '已经有改好的配置？粘贴进来对比',
      needsConfig: '请先粘贴配置。',
    },
    summary: {
      timeout: '超时',
      attempts: '每次调用最多尝试',
      threads: '每个实例的请求线程数',
      each: '每个实例起初的 QPS',
      none: '无',
      noLimit: '不限',
    },
  },
);
