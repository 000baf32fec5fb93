import { sum } from 'd3-array';
import { bilingual } from '../../../i18n/text';
import { scenarioOf, setService } from '../../../scenario/draft';
import { laneScenario, withGuards } from '../../../scenario/edits';
import { random } from '../../../scenario/presets/building-blocks';
import { comparisonScenario } from '../../../scenario/presets/comparisons';
import { RELATED } from '../../sources/related';
import type { ChoiceControl } from '../controls';
import type { LessonDraft } from '../lesson';
import { Observed } from '../observed';
import { asPercent, FAILED, REJECTED, SERVED, successShare } from '../scenes';

const shards = comparisonScenario('one-bad-shard');
const [unguarded, oneForAll] = [0, 1].map((lane) => laneScenario(shards, lane));
const DOWN_AT = shards.actions[0].at;
const END = 20_000;
const GOAL = 0.7;

const served = (run: Observed): number => successShare(run, DOWN_AT);
const servedUnguarded = (): number => served(new Observed(unguarded, END));
const gain = (run: Observed): number => served(run) - servedUnguarded();

const scope: ChoiceControl = {
  kind: 'choice',
  label: bilingual('One breaker for', '熔断粒度'),
  options: [
    {
      label: bilingual('The service', '整个服务'),
      edit: (scenario) => withGuards(scenario, 0, { hostBreakers: undefined }),
    },
    {
      label: bilingual('Each shard', '每个分片'),
      edit: (scenario) => withGuards(scenario, 0, { hostBreakers: {} }),
    },
  ],
};

const replicas = scenarioOf({
  durationMs: END,
  fleet: { instances: 4, hosts: 4 },
  dependencies: [
    { traffic: random(60), service: { latencyMs: 100 }, guards: { outlierEjection: {} } },
  ],
  breakers: [],
  actions: [setService(DOWN_AT, 'down', { host: 2 })],
});

function ejections({ frame }: Observed): number {
  return sum(frame.fleet?.hosts ?? [], ({ ejectedBy }) => ejectedBy);
}

export const lesson: LessonDraft = {
  steps: [
    {
      title: bilingual('One shard is down', '只坏了一个分片'),
      text: bilingual(
        'Each key lives on one of {shards} shards, and one is about to go down. Each instance has one breaker for the whole service, which opens at {threshold} of its last {window} calls.',
        '数据按 key 分在 {shards} 个分片上，其中一个马上要宕机。每个实例对整个服务只有一个熔断器，最近 {window} 次调用的失败率达到 {threshold} 就熔断。',
      ),
      scenario: oneForAll,
      from: DOWN_AT - 1000,
      to: END,
      speed: 3,
      highlight: 'flow',
      figures: [SERVED, REJECTED],
      facts: (run) => ({
        shards: run.scenario.fleet?.hosts ?? NaN,
        guarded: asPercent(served(run)),
        bare: asPercent(servedUnguarded()),
      }),
      predict: {
        question: bilingual(
          'How many users are served, against having no breaker?',
          '和不用熔断器相比，成功的用户会怎样？',
        ),
        options: [
          {
            label: bilingual('More', '更多'),
            when: (run) => gain(run) > 0.03,
            reply: bilingual(
              'A breaker only rejects calls. It cannot bring the shard back.',
              '熔断器只会拒绝调用，救不活那个分片。',
            ),
          },
          {
            label: bilingual('About as many', '差不多'),
            when: (run) => Math.abs(gain(run)) <= 0.03,
            reply: bilingual(
              'The average is under the threshold, but a small window crosses it by chance.',
              '平均失败率确实低于阈值，但窗口小，运气一差就越线了。',
            ),
          },
          {
            label: bilingual('Fewer', '更少'),
            when: (run) => gain(run) < -0.03,
            reply: bilingual(
              'Once the shard is down, {guarded} are served, against {bare} with none. An open breaker rejects the calls to the healthy shards too.',
              '分片宕机之后只有 {guarded} 成功，不熔断反而有 {bare}。熔断之后，发往健康分片的调用也被拒绝了。',
            ),
          },
        ],
      },
    },
    {
      title: bilingual('Break what breaks', '坏哪块，断哪块'),
      text: bilingual(
        'A breaker assumes that the calls behind it fail together. Here that is true of a shard, and not of the service.',
        '熔断器的前提是：它后面的调用要坏就一起坏。这对单个分片成立，对整个服务不成立。',
      ),
      scenario: oneForAll,
      from: DOWN_AT - 1000,
      to: END,
      speed: 3,
      highlight: 'flow',
      figures: [SERVED, REJECTED],
      facts: () => ({ goal: asPercent(GOAL) }),
      task: {
        goal: bilingual(
          'Serve at least {goal} of users during the outage.',
          '让故障期间的成功率不低于 {goal}。',
        ),
        controls: [scope],
        isDone: (run) => served(run) >= GOAL,
        misses: [
          {
            when: (run) => served(run) < GOAL,
            facts: (run) => ({ share: asPercent(served(run)) }),
            reply: bilingual(
              'Only {share} are served: an open breaker rejects the calls to the healthy shards too.',
              '成功率只有 {share}：熔断之后，发往健康分片的调用也被拒绝了。',
            ),
          },
        ],
        solution: [{ set: scope, to: 1 }],
        done: bilingual(
          'Only the bad shard’s breakers open, and the picture shows just those. Its users fail fast, and the others never notice.',
          '只有坏分片的熔断器会打开，图里显示的就是它们。它的用户快速失败，其他用户毫无感觉。',
        ),
      },
    },
    {
      title: bilingual('Replicas: go around it', '副本：绕过去就行'),
      text: bilingual(
        'Any replica can answer any call, so there is no need to reject one. With **outlier ejection**, each instance’s load balancer stops using a host after {errors} errors in a row. This one is modelled on Envoy, the proxy in many service meshes, with `always_eject_one_host` on so that it works with few hosts.',
        '任何副本都能处理任何请求，所以根本不必拒绝。**异常节点摘除**是指：某个节点连续出错 {errors} 次，实例的负载均衡就不再选它。这里按服务网格常用的代理 Envoy 建模，并开启了 `always_eject_one_host`，节点少时也能摘除。',
      ),
      sources: [RELATED.envoyOutliers],
      scenario: replicas,
      from: DOWN_AT - 1000,
      to: END,
      speed: 3,
      highlight: 'flow',
      figures: [SERVED, FAILED],
      facts: (run) => ({
        errors: run.scenario.dependencies[0].guards.outlierEjection?.errorsInRow ?? NaN,
      }),
      claims: (run) => ({
        'everyone is served once it is out': successShare(run, END - 5000) === 1,
        'nobody is rejected': run.totals().rejected === 0,
      }),
    },
    {
      title: bilingual('When every replica fails', '所有副本一起出问题'),
      text: bilingual(
        'Now the replicas all go down together, as when their database fails. There is nowhere better to send a call, and ejection has a cap: here each instance ejects one host at most. Every call still goes out and {failure:fails}. This is the case for a breaker.',
        '这一次所有副本同时宕机，比如它们共用的数据库挂了。已经没有更好的节点可选，摘除也有上限：这里每个实例最多摘除一个节点。每个调用照样发出去，照样{failure:失败}。这才是熔断器的用武之地。',
      ),
      scenario: { ...replicas, actions: [setService(DOWN_AT, 'down')] },
      from: DOWN_AT - 1000,
      to: END,
      speed: 3,
      highlight: 'flow',
      figures: [FAILED, REJECTED],
      claims: (run) => ({
        'each instance ejects one host': ejections(run) === replicas.fleet?.instances,
        'all fail': successShare(run, DOWN_AT + 1000) === 0,
        'nobody is rejected': run.totals().rejected === 0,
      }),
    },
  ],
  sayIt: bilingual(
    'A breaker can turn a partial outage into a full one. So I give it the scope of what fails together: one for each shard, and not one for the service. For replicas I let the balancer eject the bad host, and keep the breaker for when they all fail.',
    '熔断器可能把局部故障放大成整体不可用。所以熔断粒度要和故障范围一致：按分片熔断，而不是按整个服务。如果是副本，就让负载均衡摘除坏节点，熔断器留给所有副本一起出问题的情况。',
  ),
  hook: bilingual('One breaker for what fails together.', '一起坏的，才共用一个熔断器。'),
};
