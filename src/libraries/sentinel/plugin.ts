import { COUNT_BY_GRADE, ERROR_RATIO, SLOW_RATIO } from '../../breaker/sentinel/settings';
import { bilingual } from '../../i18n/text';
import type { Plugin } from '../plugin';

/** The Chinese names are those of Sentinel's dashboard. */
const text = bilingual(
  {
    fields: {
      grade: 'Strategy',
      count: 'Threshold',
      slowRatioThreshold: 'Slow-ratio threshold',
      timeWindow: 'Time spent open',
      minRequestAmount: 'Minimum calls',
      statIntervalMs: 'Counting period',
      sampleCount: 'Buckets',
    },
    grades: ['Slow ratio', 'Error ratio', 'Error count'],
    countByGrade: ['Slow above', 'Error-ratio threshold', 'Error-count threshold'],
    ratioNote: 'The error ratio is Sentinel’s name for the failure rate.',
    buckets: 'Several buckets (teaching)',
    bucketsNote: 'Teaching mode. The real breaker has one bucket; most study notes draw several.',
  },
  {
    fields: {
      grade: '熔断策略',
      count: '阈值',
      slowRatioThreshold: '慢调用比例阈值',
      timeWindow: '熔断时长',
      minRequestAmount: '最小调用数',
      statIntervalMs: '统计时长',
      sampleCount: '桶的个数',
    },
    grades: ['慢调用比例', '异常比例', '异常数'],
    countByGrade: ['最大 RT', '异常比例阈值', '异常数'],
    ratioNote: '异常比例就是失败率，这是 Sentinel 的叫法。',
    buckets: '多个桶（教学）',
    bucketsNote: '教学模式。真实的熔断器只有一个桶，多数面试笔记画的是多个桶。',
  },
);

export const sentinel: Plugin<'sentinel'> = {
  text,
  layout({ grade, sampleCount }, language) {
    const ratio = grade === SLOW_RATIO ? (['slowRatioThreshold'] as const) : [];
    const title = text[language].buckets;
    return {
      main: ['grade', 'count', ...ratio, 'timeWindow', 'minRequestAmount', 'statIntervalMs'],
      folds: [{ title, summary: sampleCount > 1, fields: ['sampleCount'], isTeaching: true }],
    };
  },
  describe({ grade }, field, language) {
    const { grades, countByGrade, ratioNote, bucketsNote } = text[language];
    if (field === 'grade') {
      const choices = grades.map((label, value) => ({ value, label }));
      return { choices, note: grade === ERROR_RATIO ? ratioNote : undefined };
    }
    if (field === 'count') return { label: countByGrade[grade] };
    return field === 'sampleCount' ? { note: bucketsNote } : undefined;
  },
  // The old count would mean something else under the new strategy.
  changesWith(config, field, grade) {
    if (field !== 'grade') return undefined;
    const keepsRatio = config.grade === ERROR_RATIO && grade === SLOW_RATIO;
    const count = COUNT_BY_GRADE[grade as number].default;
    return keepsRatio ? { count, slowRatioThreshold: config.count } : { count };
  },
};
