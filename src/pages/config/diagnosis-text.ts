import { bilingual } from '../../i18n/text';

export const diagnosisText = bilingual(
  {
    title: (name: string) => `Findings for ${name}`,
    symptom: 'What do you see?',
    anySymptom: 'Nothing yet: show the worst first',
    symptoms: {
      neverOpens: 'It never opens',
      opensTooSoon: 'It opens too soon',
      neverCloses: 'It never closes',
      cutOff: 'Calls are cut off at 1 s',
      noRetry: 'Nothing is retried',
    },
    none: 'None of the known faults is in these settings.',
    noCause: 'None of the known causes is in these settings.',
    beyond: {
      neverOpens:
        'In the code, check that the call passes through the breaker: an annotation does nothing on a call from its own class. An error that is caught inside it is a success.',
      opensTooSoon: 'In the code, check whether other calls share this breaker’s name.',
      neverCloses:
        'A breaker leaves OPEN only through probes, and those are real calls. With no traffic it never closes.',
      cutOff:
        'Spring Cloud’s factory, which Feign and Gateway use, and Hystrix each add a 1 s limit by default. Ribbon’s read timeout is also 1 s.',
      noRetry:
        'In the code, check that the error is thrown out of the method: one that is caught inside it, or returned as a status, is not retried.',
    },
    applyFix: 'Run with the fix',
    applyLabel: (title: string) => `Run with the fix: ${title}`,
    compare: 'Compare with current',
    compareLabel: (title: string) => `Compare with current: ${title}`,
    fixedTitle: (title: string) => `Fixed: ${title}`,
    timeoutQuestion: 'Does your HTTP client have a read timeout?',
    answers: { unknown: 'Not sure', no: 'No', yes: 'Yes' },
    readTimeout: 'Read timeout',
    yourAnswer: 'your answer',
  },
  {
    title: (name) => `${name} 的诊断`,
    symptom: '你遇到了什么现象？',
    anySymptom: '暂时没有，按严重程度列出',
    symptoms: {
      neverOpens: '一直不熔断',
      opensTooSoon: '太容易熔断',
      neverCloses: '熔断后不恢复',
      cutOff: '调用 1 s 就超时',
      noRetry: '重试不生效',
    },
    none: '这些设置里没有发现已知的问题。',
    noCause: '这些设置里没有发现已知的原因。',
    beyond: {
      neverOpens:
        '再看看代码里调用是否真的经过了熔断器：同一个类内部的调用不会触发注解；异常在里面被 catch 掉就算成功。',
      opensTooSoon: '再看看代码里有没有别的调用共用这个熔断器的名字。',
      neverCloses: '熔断器要靠探测才能恢复，而探测就是真实的调用。没有流量，它就不会恢复。',
      cutOff:
        'Spring Cloud 工厂（Feign 和 Gateway 都用它）和 Hystrix 默认都有 1 s 限时，Ribbon 的读超时默认也是 1 s。',
      noRetry:
        '再看看异常有没有从方法里抛出来：在里面被 catch 掉，或者只是返回了错误状态码，都不会重试。',
    },
    applyFix: '修复后运行',
    applyLabel: (title) => `修复后运行：${title}`,
    compare: '与当前配置对比',
    compareLabel: (title) => `与当前配置对比：${title}`,
    fixedTitle: (title) => `已修复：${title}`,
    timeoutQuestion: 'HTTP 客户端设了读超时吗？',
    answers: { unknown: '不确定', no: '没有', yes: '设了' },
    readTimeout: '读超时',
    yourAnswer: '你的回答',
  },
);
