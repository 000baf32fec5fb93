/** Why a config file was refused. The line number is put in front by `messages.ts`. */
import { CONFIG_LIMITS } from '../limits';
import type { ConfigProblem, SyntaxCause } from '../problems';
import { hasFullWidthPunctuation } from '../../scenario/json-syntax';
import { JSON_CAUSES } from '../../i18n/json-syntax';
import { bilingual, type Language } from '../../i18n/text';

/** One sentence for each code, worded from the data that comes with it. */
export type Wording<Report extends { code: string }> = {
  readonly [Code in Exclude<Report['code'], 'own'>]: (report: Report & { code: Code }) => string;
};

type OutOfRange = ConfigProblem & { code: 'outOfRange' };

const SYNTAX = bilingual<Record<SyntaxCause, (detail: string) => string>>(
  {
    ...JSON_CAUSES.en,
    tab: () => 'it is indented with a tab. Use spaces.',
    indentation: () =>
      'check the indentation here and on the next line, and that each key ends in a colon and a space.',
    stray: () => 'a bracket, a comma or a dash here is out of place.',
    escape: () => '\\u needs four hex digits. Write a plain backslash twice.',
    backslash: () => 'a backslash in double quotes starts an escape. Use single quotes.',
    reserved: () =>
      'a value that starts with a sign such as * ! @ % { or | must be in quotes as a whole.',
    unknownAlias: (name) =>
      `no anchor &${name} comes before *${name}. Quote text that starts with *.`,
    other: () => 'check the punctuation and the indentation here.',
  },
  {
    ...JSON_CAUSES.zh,
    tab: () => '缩进用了 Tab，请改用空格。',
    indentation: () => '请检查这一行和下一行的缩进，以及每个键后面是否有冒号和空格。',
    stray: () => '这里有多余的括号、逗号或短横线。',
    escape: () => '\\u 后面需要四位十六进制数。普通的反斜杠要写两次。',
    backslash: () => '双引号里的反斜杠表示转义，请改用单引号。',
    reserved: () => '以 * ! @ % { | 等符号开头的值，必须整个放在引号里。',
    unknownAlias: (name) => `*${name} 之前没有锚点 &${name}。以 * 开头的文本要加引号。`,
    other: () => '请检查这里的标点和缩进。',
  },
);

const HINTS = bilingual(
  {
    fullWidth: ' It has full-width punctuation: type it in ASCII.',
    quotes: ' In .properties, quotes are part of the value: remove them.',
    comment:
      ' In .properties, a comment needs a line of its own. In YAML, it needs an ASCII space before the #.',
    percent: (meant: number) => ` It is a percentage: did you mean ${meant}?`,
    ratio: (meant: number) => ` It is a ratio, not a percentage: did you mean ${meant}?`,
  },
  {
    fullWidth: '其中有全角标点，请改用半角。',
    quotes: '在 .properties 中，引号也算值的一部分，请去掉。',
    comment: '在 .properties 中，注释必须单独占一行；在 YAML 中，# 前面要有半角空格。',
    percent: (meant) => `这里填的是百分数，是不是想写 ${meant}？`,
    ratio: (meant) => `这里填的是比例而不是百分数，是不是想写 ${meant}？`,
  },
);

export function typingHint(value: string, language: Language): string {
  const hints = HINTS[language];
  if (/^(["']).*\1$/.test(value)) return hints.quotes;
  if (value.includes('#')) return hints.comment;
  return hasFullWidthPunctuation(value) ? hints.fullWidth : '';
}

function scaleHint({ value, unit }: OutOfRange, hints: typeof HINTS.en): string {
  const number = Number(value);
  const rounded = (meant: number): number => Number(meant.toPrecision(10));
  if (unit === 'percent' && number >= 0.01 && number < 1)
    return hints.percent(rounded(number * 100));
  return unit === 'ratio' && number > 1 && number <= 100 ? hints.ratio(rounded(number / 100)) : '';
}

function minimumOf({ min, unit }: OutOfRange): string {
  if (unit === 'ms' && min > 0 && min < 1) return `${Math.round(min * 1e6)} ns`;
  return unit === 'ms' || unit === 's' ? `${min} ${unit}` : String(min);
}

export const CONFIG_PROBLEMS = bilingual<Wording<ConfigProblem>>(
  {
    empty: () => 'The config is empty.',
    tooLarge: () => 'The config is over 1 MB. Keep only the part with the breaker settings.',
    notText: () =>
      'This is not UTF-8 text. If it is a config, save it as UTF-8, or paste its contents.',
    severalFiles: () =>
      'One file is read at a time. To add a profile’s YAML to the main file, paste it at the end, under a line of --- and spring.config.activate.on-profile: NAME.',
    readerNotLoaded: () =>
      'The reader for this text could not be loaded. Check the connection and reload.',
    goCode: () =>
      'This is Go, which is not read. Choose gobreaker or go-zero in the playground, and enter its settings there.',
    nothingInJava: () =>
      'This Java sets no breaker. Expected CircuitBreakerConfig.custom(), new DegradeRule(), @HystrixCommand or HystrixCommandProperties.Setter(). The settings behind @CircuitBreaker are in application.yml.',
    template: () =>
      'This is a Helm template, and its values are not in it. Paste the rendered file, which helm template prints.',
    noBreakers: () =>
      'No circuit breaker was found. Expected keys under resilience4j.circuitbreaker or hystrix.command, or a JSON array of Sentinel degrade rules.',
    tooManyNames: () => `The config has more than ${CONFIG_LIMITS.names} breakers or rules.`,
    tooDeep: () => 'The config is nested too deeply.',
    syntax: ({ format, cause, detail }) => `Not valid ${format}: ${SYNTAX.en[cause](detail)}`,
    runawayAliases: () => 'The YAML aliases refer to themselves or expand too far.',
    duplicateKey: ({ key, firstLine }) =>
      `Duplicate key ${key}, first set on line ${firstLine}. YAML allows a key once in a block.`,
    runawayPlaceholder: ({ key }) => `The placeholders in ${key} are circular or expand too far.`,
    notSingle: ({ key }) => `${key} is nested under a setting that takes a plain value.`,
    listGap: ({ key }) => `${key} leaves a gap: list indexes must count up from 0.`,
    tooLong: ({ key, limit }) =>
      `${key} has a name or list that is too long: the limit is ${limit}.`,
    notNumber: ({ key, value }) =>
      `${key} must be a plain number, not "${value}".${typingHint(value, 'en')}`,
    notWhole: ({ key, value }) => `${key} must be a whole number, not "${value}".`,
    notDuration: ({ key, value }) =>
      `${key} must be a duration, not "${value}". Write a whole number and a unit with no space, such as 1500ms, 5s or 1m, or else PT1.5S.${typingHint(value, 'en')}`,
    notFlag: ({ key, value }) =>
      `${key} must be true or false, not "${value}".${typingHint(value, 'en')}`,
    notClassName: ({ key, value }) =>
      `"${value}" in ${key} is not a Java class name.${typingHint(value, 'en')}`,
    notBlock: ({ key, value }) =>
      `Expected settings at ${key}, but found "${value}". Check the colon or = after the key.${typingHint(value, 'en')}`,
    badProfile: ({ key, value }) => `"${value}" in ${key} is not a valid profile expression.`,
    unresolved: ({ key, value }) =>
      `${key} needs ${value}, which this file does not set. Write the value, or a default as in \${NAME:10}.`,
    secretPlaceholder: ({ key, value }) =>
      `${key} refers to ${value}, which looks like a secret and is not read. Write the value itself.`,
    notChoice: ({ key, value, choices }) =>
      `${key} must be ${choices.join(' or ')}, not "${value}".${typingHint(value, 'en')}`,
    outOfRange: (problem) => {
      const { key, value, min, max } = problem;
      const range = max === Infinity ? `at least ${minimumOf(problem)}` : `from ${min} to ${max}`;
      return `${key} must be ${range}, not ${value}.${scaleHint(problem, HINTS.en)}`;
    },
  },
  {
    empty: () => '配置是空的。',
    tooLarge: () => '配置超过了 1 MB，请只保留熔断相关的部分。',
    notText: () => '这不是 UTF-8 文本。如果是配置文件，请另存为 UTF-8，或直接粘贴内容。',
    severalFiles: () =>
      '一次只能读一个文件。要带上某个 profile 的 YAML，请在主文件末尾写一行 --- 和 spring.config.activate.on-profile: 名称，再把它粘贴在下面。',
    noBreakers: () =>
      '没有找到熔断器。需要 resilience4j.circuitbreaker 或 hystrix.command 下的配置，或 Sentinel 熔断规则的 JSON 数组。',
    readerNotLoaded: () => '解析器加载失败，请检查网络后刷新。',
    goCode: () =>
      '这是 Go 代码，目前不能导入。请在实验台里选择 gobreaker 或 go-zero，再手动填写设置。',
    nothingInJava: () =>
      '这段 Java 没有配置熔断器。需要 CircuitBreakerConfig.custom()、new DegradeRule()、@HystrixCommand 或 HystrixCommandProperties.Setter()。@CircuitBreaker 的配置在 application.yml 里。',
    template: () => '这是 Helm 模板，取值不在里面。请粘贴 helm template 渲染后的文件。',
    tooManyNames: () => `配置中的熔断器或规则超过了 ${CONFIG_LIMITS.names} 个。`,
    tooDeep: () => '配置的嵌套层级太深。',
    syntax: ({ format, cause, detail }) => `${format} 格式有误：${SYNTAX.zh[cause](detail)}`,
    runawayAliases: () => 'YAML 别名引用了自身，或展开后过大。',
    duplicateKey: ({ key, firstLine }) =>
      `键 ${key} 重复了，第 ${firstLine} 行已经写过。YAML 的同一层级不允许重复的键。`,
    runawayPlaceholder: ({ key }) => `${key} 中的占位符循环引用，或展开后过大。`,
    notSingle: ({ key }) => `${key} 嵌套在了一个只接受单个值的配置项下面。`,
    listGap: ({ key }) => `${key} 的下标不连续，列表下标必须从 0 开始依次递增。`,
    tooLong: ({ key, limit }) => `${key} 的名称或列表太长，上限是 ${limit}。`,
    notNumber: ({ key, value }) =>
      `${key} 必须是纯数字，不能是“${value}”。${typingHint(value, 'zh')}`,
    notWhole: ({ key, value }) => `${key} 必须是整数，不能是“${value}”。`,
    notDuration: ({ key, value }) =>
      `${key} 必须是时长，不能是“${value}”。请写成整数加单位，中间不留空格，如 1500ms、5s、1m，也可以写 PT1.5S。${typingHint(value, 'zh')}`,
    notFlag: ({ key, value }) =>
      `${key} 必须是 true 或 false，不能是“${value}”。${typingHint(value, 'zh')}`,
    notClassName: ({ key, value }) =>
      `${key} 中的“${value}”不是 Java 类名。${typingHint(value, 'zh')}`,
    notBlock: ({ key, value }) =>
      `${key} 处应该是配置项，实际却是“${value}”。请检查键后面的冒号或等号。${typingHint(value, 'zh')}`,
    badProfile: ({ key, value }) => `${key} 中的“${value}”不是合法的 profile 表达式。`,
    unresolved: ({ key, value }) =>
      `${key} 用到了 ${value}，但这个文件没有定义它。请直接写出值，或像 \${NAME:10} 这样给出默认值。`,
    secretPlaceholder: ({ key, value }) =>
      `${key} 引用的 ${value} 像是密码或密钥，不会被读取。请直接写出值。`,
    notChoice: ({ key, value, choices }) =>
      `${key} 必须是 ${choices.join(' 或 ')}，不能是“${value}”。${typingHint(value, 'zh')}`,
    outOfRange: (problem) => {
      const { key, value, min, max } = problem;
      const range =
        max === Infinity ? `不能小于 ${minimumOf(problem)}` : `必须在 ${min} 到 ${max} 之间`;
      return `${key} ${range}，实际是 ${value}。${scaleHint(problem, HINTS.zh)}`;
    },
  },
);
