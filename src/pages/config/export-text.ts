import type { CommonNote, ExportNote } from '../../config/exported';
import type { GuardName } from '../../scenario/scenario';
import type { Wording } from '../../config/messages/problems';
import { formatDuration } from '../../i18n/format';
import { settingsText } from '../settings/breaker-text';
import { guardText } from '../settings/guard-text';
import { bilingual, type Language } from '../../i18n/text';

export const exportText = bilingual(
  {
    title: 'Export',
    format: 'Format',
    scenario: 'Scenario JSON',
    contents: 'Exported text',
    copy: 'Copy',
    download: 'Download',
    copied: 'Copied.',
    copyByHand:
      'This browser does not allow copying from a button. The text is selected: copy it yourself.',
    hint: 'If a button does nothing, as in WeChat, select the text and copy it.',
    aboutScenario:
      'The whole run, with its traffic and clicks. Import it here, or give it to breaker-lab run.',
    secondTimeout: (duration: string) =>
      `Your HTTP client and the library each have a timeout, and the shorter one ends a call. For this run to hold, neither may be under ${duration}.`,
    noBreaker: 'This dependency has no breaker, so there are no settings to export.',
  },
  {
    title: '导出',
    format: '格式',
    scenario: '场景 JSON',
    contents: '导出的文本',
    copy: '复制',
    download: '下载',
    copied: '已复制。',
    copyByHand: '这个浏览器不允许通过按钮复制。文本已选中，请手动复制。',
    hint: '如果按钮没有反应（比如在微信里），请选中文本后手动复制。',
    aboutScenario:
      '完整的场景，包含流量和每次点击。可以在这里重新导入，也可以交给 breaker-lab run。',
    secondTimeout: (duration) =>
      `HTTP 客户端和熔断库各有一个超时，较短的那个先生效。两个都不短于 ${duration}，模拟结果才成立。`,
    noBreaker: '这个下游没有熔断器，没有可导出的设置。',
  },
);

function guardName(guard: GuardName | 'fallback', language: Language): string {
  return guard === 'fallback'
    ? settingsText[language].folds.fallback
    : guardText[language].names[guard];
}

const NOTES = bilingual<Wording<CommonNote>>(
  {
    teachingMode: ({ key, used }) =>
      `${key} is in a teaching mode that the library lacks. This acts as ${used}.`,
    adjusted: ({ key, used }) => `The library refuses this ${key}, so ${used} is written.`,
    guardLeftOut: ({ guard }) =>
      `The ${guardName(guard, 'en').toLowerCase()} is left out: this format has no place for it.`,
    readTimeout: ({ durationMs }) =>
      `The read timeout is left out: set ${formatDuration(durationMs)} in your HTTP client. A time limit written here would not end the call.`,
  },
  {
    teachingMode: ({ key, used }) =>
      `${key} 处于教学模式，真实的库没有这个模式，导出后相当于 ${used}。`,
    adjusted: ({ key, used }) => `库不接受当前的 ${key}，已改写为 ${used}。`,
    guardLeftOut: ({ guard }) => `这种格式写不了${guardName(guard, 'zh')}，已略过。`,
    readTimeout: ({ durationMs }) =>
      `读超时没有写入，请在 HTTP 客户端上设置 ${formatDuration(durationMs)}。写在这里的超时并不能结束调用。`,
  },
);

export function wordExportNote(note: ExportNote, language: Language): string {
  if ('en' in note) return note[language];
  const word = NOTES[language][note.code] as (note: CommonNote) => string;
  return word(note);
}
