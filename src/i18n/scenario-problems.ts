/** Words for a link, a file or a scenario that was refused. */
import { FileError, type FileProblem } from '../scenario/file-problems';
import { LinkError, type LinkProblem } from '../scenario/link/problems';
import { ScenarioError, type ScenarioProblem } from '../scenario/problems';
import { safeText } from '../scenario/safe-text';
import { formatNumber } from './format';
import { JSON_CAUSES } from './json-syntax';
import { bilingual, type Bilingual, type Language } from './text';

type Wording<Problem extends { code: string }> = {
  [Code in Problem['code']]: (problem: Problem & { code: Code }) => string;
};

const QUOTED_LENGTH = 80;

/** A path or a name comes from the input, and may be of any length. */
function short(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

function figure(value: number): string {
  return formatNumber(value, 3);
}

const LINK = bilingual<Wording<LinkProblem>>(
  {
    cutOff: () => 'This link is cut off: part of it is missing. Copy the whole link and try again.',
    altered: () => 'This link has been altered since it was made. Ask for the original link.',
    newer: ({ version }) =>
      `This link was made by a newer version of Breaker Lab (format ${version}). Reload or update to open it.`,
    tooLarge: ({ limitBytes }) =>
      `This run is too large for a link: the limit is ${limitBytes / 1024} kB once decoded.`,
  },
  {
    cutOff: () => '链接被截断了，缺少一部分内容。请重新复制完整的链接。',
    altered: () => '链接生成后被改动过。请向对方索取原始链接。',
    newer: ({ version }) =>
      `链接来自更新版本的 Breaker Lab（格式版本 ${version}）。请刷新或升级后再打开。`,
    tooLarge: ({ limitBytes }) =>
      `场景太大，超出了链接的上限：解码后最多 ${limitBytes / 1024} kB。`,
  },
);

const FILE = bilingual<Wording<FileProblem>>(
  {
    empty: () => 'This file is empty.',
    notScenario: () =>
      'This file is not a Breaker Lab scenario: it has no list of breakers, dependencies or actions. A config has to be imported.',
    tooLarge: ({ limit }) =>
      `This scenario file is too large: the limit is ${figure(limit)} characters.`,
    syntax: ({ line, column, cause }) =>
      `This file is not valid JSON at line ${line}, column ${column}: ${JSON_CAUSES.en[cause]()}`,
    repeatedField: ({ line, field }) =>
      `Line ${line} gives “${short(field)}” a second time. Keep one of the two.`,
  },
  {
    empty: () => '文件是空的。',
    notScenario: () =>
      '这不是 Breaker Lab 的场景文件：里面没有熔断器、依赖或操作的列表。配置文件请用导入。',
    tooLarge: ({ limit }) => `场景文件太大：最多 ${figure(limit)} 个字符。`,
    syntax: ({ line, column, cause }) =>
      `文件第 ${line} 行第 ${column} 列的 JSON 格式有误：${JSON_CAUSES.zh[cause]()}`,
    repeatedField: ({ line, field }) => `第 ${line} 行的“${short(field)}”重复了，请只保留一个。`,
  },
);

const SCENARIO = bilingual<Wording<ScenarioProblem>>(
  {
    newer: ({ version }) =>
      `This scenario was made by a newer version of Breaker Lab (format ${version}). Reload or update to open it.`,
    missing: ({ path }) => `${path} is missing.`,
    unknownField: ({ path }) => `${short(path)} is not a known field. Check its spelling.`,
    notWhole: ({ path }) => `${path} must be a whole number.`,
    notClassName: ({ path }) =>
      `${short(path)} must be a Java class name, such as java.io.IOException.`,
    wrongType: ({ path, expected }) => `${short(path)} has a wrong value: expected ${expected}.`,
    tooLarge: ({ path, limit }) => `${path} is too large: the limit is ${figure(limit)}.`,
    tooSmall: ({ path, limit }) => `${path} is too small: it must be at least ${figure(limit)}.`,
    tooLong: ({ path, limit }) => `${short(path)} is too long: the limit is ${figure(limit)}.`,
    tooShort: ({ path }) => `${path} must not be empty.`,
    duplicateName: ({ path, name }) => `${path}: the name “${short(name)}” is used twice.`,
    unknownBreaker: ({ path, name }) => `${path}: there is no breaker named “${short(name)}”.`,
    unknownDependency: ({ path }) => `${path} must be the index of a dependency, counting from 0.`,
    protectionsMismatch: ({ path }) => `${path} must have one entry for each dependency.`,
    fallbackInChain: ({ path }) => `${path}: in a chain, a fallback cannot call a dependency.`,
    needsFleet: ({ path }) => `${path}: only an instance of a fleet can be restarted.`,
    fleetTooWide: () => 'A fleet has one dependency, at most one breaker, and no chain.',
  },
  {
    newer: ({ version }) =>
      `场景来自更新版本的 Breaker Lab（格式版本 ${version}）。请刷新或升级后再打开。`,
    missing: ({ path }) => `缺少 ${path}。`,
    unknownField: ({ path }) => `无法识别字段 ${short(path)}，请检查拼写。`,
    notWhole: ({ path }) => `${path} 必须是整数。`,
    notClassName: ({ path }) => `${short(path)} 必须是 Java 类名，例如 java.io.IOException。`,
    wrongType: ({ path, expected }) => `${short(path)} 的值不对，应为 ${expected}。`,
    tooLarge: ({ path, limit }) => `${path} 太大，上限是 ${figure(limit)}。`,
    tooSmall: ({ path, limit }) => `${path} 太小，至少是 ${figure(limit)}。`,
    tooLong: ({ path, limit }) => `${short(path)} 太长，上限是 ${figure(limit)}。`,
    tooShort: ({ path }) => `${path} 不能为空。`,
    duplicateName: ({ path, name }) => `${path}：名称“${short(name)}”重复了。`,
    unknownBreaker: ({ path, name }) => `${path}：没有名为“${short(name)}”的熔断器。`,
    unknownDependency: ({ path }) => `${path} 必须是某个依赖的序号（从 0 开始）。`,
    protectionsMismatch: ({ path }) => `${path} 必须与依赖一一对应。`,
    fallbackInChain: ({ path }) => `${path}：调用链里的降级不能改调其他下游。`,
    needsFleet: ({ path }) => `${path}：只有多实例场景才能重启实例。`,
    fleetTooWide: () => '多实例场景只能有一个下游、至多一个熔断器，且不能是调用链。',
  },
);

const UNEXPECTED = bilingual(
  (detail: string): string => `Something went wrong: ${detail}`,
  (detail) => `出错了：${detail}`,
);

function word<Problem extends { code: string }>(
  wordings: Bilingual<Wording<Problem>>,
  problem: Problem,
  language: Language,
): string {
  return safeText(wordings[language][problem.code as Problem['code']](problem));
}

export function describeProblem(error: unknown, language: Language): string {
  if (error instanceof LinkError) return word(LINK, error.problem, language);
  if (error instanceof FileError) return word(FILE, error.problem, language);
  if (error instanceof ScenarioError) return word(SCENARIO, error.problem, language);
  return UNEXPECTED[language](error instanceof Error ? error.message : String(error));
}
