/** What an import could not use. The line number is put in front by `messages.ts`. */
import type { Unit } from '../../breaker/setting';
import type { ConfigWarning } from '../problems';
import type { Wording } from './problems';
import { formatDuration } from '../../i18n/format';
import { bilingual } from '../../i18n/text';

function amount(used: number, unit: Unit): string {
  return unit === 'ms' ? formatDuration(used) : String(used);
}

export const CONFIG_WARNINGS = bilingual<Wording<ConfigWarning>>(
  {
    unknownKey: ({ key, likely }) =>
      `${key} is not a setting, so the library ignores it.${likely ? ` Did you mean ${likely}?` : ''}`,
    removedKey: ({ key, likely }) =>
      `${key} was removed from the library and is ignored.${likely ? ` Use ${likely}.` : ''}`,
    notSimulated: ({ key }) => `${key} is a real setting that is not simulated here.`,
    noEffect: ({ key }) => `${key} is not simulated; it does not change when the breaker trips.`,
    unreadAmount: ({ key }) =>
      `${key} has no value that can be read from this file, so it is left out.`,
    unusedClient: ({ key }) => `${key} is left out: no breaker here is named after that client.`,
    ribbonRetries: ({ key }) =>
      `${key} lets Ribbon try again inside the breaker, so a call can outlast one read timeout. The run leaves those tries out.`,
    assumedClient: ({ key, value }) =>
      `${key} is assumed to be the timeout of the calls behind ${value}.`,
    limitComesFirst: ({ key, name, limitMs }) =>
      `The time limit of ${name} is ${formatDuration(limitMs)}, so it ends a call before ${key} does. The run has only that limit.`,
    clientComesFirst: ({ key, name, limitMs }) =>
      `${key} ends a call before the ${formatDuration(limitMs)} time limit of ${name} does. The run and its export leave that limit out, so keep it in your file.`,
    misspeltClass: ({ key, value, likely }) =>
      `Spring cannot load ${value} in ${key}, as class names are case-sensitive. Did you mean ${likely}?`,
    emptyValue: ({ key }) => `${key} has no value, so it counts as not set.`,
    misplaced: ({ key }) =>
      `${key} looks like a breaker setting, but the library reads only keys that start with resilience4j or hystrix.`,
    nestedTooDeep: ({ key }) =>
      `${key} is nested too deep, so the library ignores it. Check the indentation, and put a name with dots in brackets: "[a.b]".`,
    environmentKey: ({ key }) =>
      `${key} is spelt as an environment variable, but is not under env, environment or data, so it is not read.`,
    valueElsewhere: ({ key }) =>
      `${key} takes its value from somewhere else, so it is not read. Write the value here.`,
    notLiteral: ({ key }) =>
      `The value of ${key} is known only when the code runs, so the default is used. Write the value itself.`,
    javaSyntax: () =>
      'The Java cannot be parsed here, so settings nearby may be missing. Check the table.',
    assumedOrder: () =>
      'This puts a retry inside a breaker, but it may not hold for every call here, so all are run with the retry outside. Paste one breaker’s code alone.',
    assumedTogether: ({ key, value }) => `${key} is assumed to guard the same call as ${value}.`,
    factoryLimit: ({ key }) =>
      `${key} belongs to Spring Cloud’s factory, which adds a time limit. None is set here, so its 1 s is assumed.`,
    pasteAlone: ({ key }) =>
      `This ${key} is not read beside another library’s settings. Paste it alone.`,
    assumedPrefix: ({ key, value }) =>
      `${key} has no prefix, so these keys are assumed to be under ${value}.`,
    embeddedConfig: ({ key }) =>
      `${key} holds another config as text, which is not read. Paste those lines alone.`,
    integrationOff: ({ key }) =>
      `${key} is false, so the calls that it covers get no breaker. The run shows one that is on.`,
    profileElsewhere: ({ name }) =>
      `Profile "${name}" is active and has no document here. A file of its own, such as application-${name}.yml, would override these values.`,
    profileHeldBack: ({ name }) =>
      `Profile "${name}" is unticked, so it is left out here. Spring would activate it, through include, group or default under spring.profiles.`,
    settingsElsewhere: ({ key }) =>
      `${key} loads settings from somewhere else, and they are not read. Import that file too.`,
    repeatedKey: ({ key, laterLine }) => `${key} is overridden by line ${laterLine}.`,
    placeholderDefault: ({ key, value }) =>
      `${key} takes its default, as this file does not set ${value}. Production may differ.`,
    shortClassName: ({ key, value }) =>
      `${value} in ${key} is not a full class name such as java.io.IOException. In a YAML or properties file, Spring could not load it.`,
    strippedName: ({ value }) =>
      `Spring keeps only letters, digits, - and _ of the name ${value}. Write it as "[${value}]".`,
    fitted: ({ key, used, unit }) =>
      `${key} is beyond what can be simulated, so ${amount(used, unit)} is used.`,
    skippedProfile: ({ name }) =>
      `The document for profile "${name}" is skipped, as it is not active.`,
    droppedRule: () => 'Sentinel would drop this rule with only a log line, and it is left out.',
    moreWarnings: () => 'There are more warnings than can be listed.',
  },
  {
    unknownKey: ({ key, likely }) =>
      `${key} 不是有效的配置项，会被忽略。${likely ? `是不是想写 ${likely}？` : ''}`,
    removedKey: ({ key, likely }) =>
      `${key} 已从库中移除，不再生效。${likely ? `请改用 ${likely}。` : ''}`,
    notSimulated: ({ key }) => `${key} 是真实的配置项，但这里没有模拟它。`,
    noEffect: ({ key }) => `${key} 没有模拟，它不影响何时触发熔断。`,
    unreadAmount: ({ key }) => `从这个文件里读不出 ${key} 的值，已略过。`,
    unusedClient: ({ key }) => `没有以这个客户端命名的熔断器，已略过 ${key}。`,
    ribbonRetries: ({ key }) =>
      `${key} 允许 Ribbon 在熔断器内层重试，一次调用的总耗时可能超过读超时。场景里没有模拟这些重试。`,
    assumedClient: ({ key, value }) => `这里假定 ${key} 就是 ${value} 所保护调用的超时。`,
    limitComesFirst: ({ key, name, limitMs }) =>
      `${name} 的限时是 ${formatDuration(limitMs)}，比 ${key} 先到，场景里只保留这个限时。`,
    clientComesFirst: ({ key, name, limitMs }) =>
      `${key} 比 ${name} 的 ${formatDuration(limitMs)} 限时先到。场景和导出都不含这个限时，你的文件里请保留它。`,
    misspeltClass: ({ key, value, likely }) =>
      `类名区分大小写，Spring 加载不了 ${key} 中的 ${value}。是不是想写 ${likely}？`,
    emptyValue: ({ key }) => `${key} 没有值，按未设置处理。`,
    misplaced: ({ key }) => `${key} 像是熔断配置，但库只读取以 resilience4j 或 hystrix 开头的键。`,
    nestedTooDeep: ({ key }) =>
      `${key} 的层级太深，会被忽略。请检查缩进；带点的名称要写在方括号里，如 "[a.b]"。`,
    environmentKey: ({ key }) =>
      `${key} 是环境变量的写法，但不在 env、environment 或 data 下面，不会读取。`,
    valueElsewhere: ({ key }) => `${key} 的值来自别处，这里读不到。请直接写出值。`,
    notLiteral: ({ key }) => `${key} 的值要到运行时才能确定，这里按默认值处理。请直接写出值。`,
    javaSyntax: () => '这里的 Java 无法解析，附近的设置可能漏读，请核对表格。',
    assumedOrder: () =>
      '这里把重试放在了熔断器里层，但未必每处调用都如此，所以一律按重试在外层运行。可以只粘贴一个熔断器的代码。',
    assumedTogether: ({ key, value }) => `这里假定 ${key} 和 ${value} 保护的是同一个调用。`,
    factoryLimit: ({ key }) =>
      `${key} 属于 Spring Cloud 工厂，工厂总会加上超时。代码里没有设置，这里按默认的 1 s 处理。`,
    pasteAlone: ({ key }) => `${key} 和其他库的配置混在一起时不会读取，请单独粘贴。`,
    assumedPrefix: ({ key, value }) => `${key} 没有前缀，这里假定这些键位于 ${value} 之下。`,
    embeddedConfig: ({ key }) =>
      `${key} 以文本形式包含了另一份配置，这里不会读取。请单独粘贴那几行。`,
    integrationOff: ({ key }) =>
      `${key} 为 false，相应的调用不经过熔断器。这里演示的是启用后的行为。`,
    profileElsewhere: ({ name }) =>
      `profile“${name}”已激活，但这个文件里没有它的配置段。如果另有 application-${name}.yml 等文件，其中的值会覆盖这里的值。`,
    profileHeldBack: ({ name }) =>
      `profile“${name}”未勾选，这里不会应用。但 Spring 会通过 spring.profiles 下的 include、group 或 default 激活它。`,
    settingsElsewhere: ({ key }) => `${key} 会从别处加载配置，这里读不到。请把那份配置也导入。`,
    repeatedKey: ({ key, laterLine }) => `${key} 被第 ${laterLine} 行覆盖了。`,
    placeholderDefault: ({ key, value }) =>
      `文件中没有定义 ${value}，${key} 取了默认值，生产环境可能不同。`,
    shortClassName: ({ key, value }) =>
      `${key} 中的 ${value} 不是 java.io.IOException 这样的全限定类名。写在 YAML 或 properties 文件里时，Spring 无法加载。`,
    strippedName: ({ value }) =>
      `Spring 只保留名称 ${value} 中的英文字母、数字、- 和 _，请写成 "[${value}]"。`,
    fitted: ({ key, used, unit }) =>
      `${key} 超出了可模拟的范围，这里按 ${amount(used, unit)} 处理。`,
    skippedProfile: ({ name }) => `profile“${name}”未激活，已跳过对应的配置段。`,
    droppedRule: () => 'Sentinel 只会打一行日志就丢弃这条规则，这里同样略过。',
    moreWarnings: () => '还有更多警告，无法全部列出。',
  },
);
