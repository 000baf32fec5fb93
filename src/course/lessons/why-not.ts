/** The answer to a try that does not meet a task's goal. */
import { formatDuration } from '../../i18n/format';
import { displayName } from '../../i18n/names';
import { bilingual } from '../../i18n/text';
import { breakerOf } from '../../sim/frame';
import { fill } from './facts';
import type { Task, Text } from './lesson';
import type { Observed } from './observed';

/** The reply of the first miss that applies, with the facts of the reader's own try filled in. */
export function missOf<Seen>(task: Task<Seen, unknown>, seen: Seen): Text | undefined {
  const miss = task.misses?.find(({ when }) => when(seen));
  if (!miss) return undefined;
  const facts = miss.facts?.(seen) ?? {};
  return bilingual(fill(miss.reply.en, facts), fill(miss.reply.zh, facts));
}

function breakerSummary(run: Observed, dependency: number): Text {
  const breaker = breakerOf(run.frame, dependency);
  if (!breaker) return bilingual('', '');
  const { state } = breaker;
  const opening = run.movesTo('OPEN', dependency).at(0);
  if (!opening) return bilingual(' The breaker has not opened.', '熔断器没有打开过。');
  const at = formatDuration(opening.t);
  return bilingual(
    ` The breaker first opened at ${at}, and is now ${state}.`,
    `熔断器在 ${at} 第一次打开，现在是 ${state}。`,
  );
}

function dependencySummary(run: Observed, dependency: number): Text {
  const { dependencies } = run.scenario;
  const { succeeded, failed, rejected } = run.totals(dependency);
  const { name } = dependencies[dependency];
  const subject =
    dependencies.length > 1 ? bilingual(name, displayName(name, 'zh')) : bilingual('Calls', '调用');
  const breaker = breakerSummary(run, dependency);
  return bilingual(
    `${subject.en}: ${succeeded} succeeded, ${failed} failed, ${rejected} rejected.${breaker.en}`,
    `${subject.zh}：成功 ${succeeded} 次，失败 ${failed} 次，被拒绝 ${rejected} 次。${breaker.zh}`,
  );
}

/** The reply of the first miss that applies, or else a summary of the run. */
export function whyNot(task: Task<Observed, unknown>, run: Observed): Text {
  const miss = missOf(task, run);
  if (miss) return miss;
  const summaries = run.scenario.dependencies.map((_, index) => dependencySummary(run, index));
  return bilingual(summaries.map(({ en }) => en).join(' '), summaries.map(({ zh }) => zh).join(''));
}
