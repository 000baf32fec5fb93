import { bilingual } from '../../../i18n/text';
import type { Problem } from '../../../player/sandbox/problem';

export const codeText = bilingual(
  {
    title: 'Write a breaker',
    stages: 'Stages',
    passedMark: 'passed',
    noSuchStage: (wanted: string, last: number) =>
      `There is no stage “${wanted}”. They go from 1 to ${last}.`,
    earlier: 'The earlier rules still hold',
    hint: 'Hint',
    solution: 'A solution in Java, Go, Python or TypeScript',
    solutionTitle: 'A solution',
    ownLanguage: 'Write your own in a terminal',
    getCommand: 'Get the command, in a checkout of Breaker Lab:',
    takeStarter: (file: string) =>
      `Take the starter, once. This replaces any ${file} that you have:`,
    testIt: 'Test it after each change:',
    editor: 'Your breaker, in TypeScript or JavaScript',
    keys: 'Ctrl+Enter runs. Esc, then Tab, leaves the editor.',
    run: 'Run',
    running: 'Running…',
    undo: 'Undo',
    startOver: 'Start over',
    bringBack: 'Bring my code back',
    saved: 'Saved in this browser',
    notSaved: 'This browser cannot save it. Copy it before you leave.',
    oldBrowser:
      'The editor needs Safari or iOS 16.4, or Firefox 101. In this browser you can still read the task and its solutions.',
    result: 'Result',
    invitation: 'Write it in TypeScript or JavaScript, and press Run.',
    explanation:
      'Your breaker and the engine get the same calls. If they differ, you see the shortest run that shows it.',
    onlyScript:
      'Only TypeScript and JavaScript run here. To test Java, Go or Python, open the solution and see “Write your own in a terminal”.',
    edited: 'The code has changed since this run.',
    agree: (passed: number, all: number) =>
      passed === all ? `All ${all} runs agree.` : `${passed} of ${all} runs agree.`,
    stagePassed: (stage: number) => `Stage ${stage} is passed.`,
    allPassed: 'You have written a whole breaker, and it guards the shop.',
    next: (title: string) => `Next: ${title}`,
    followUp: 'The usual follow-up: threads',
    runs: 'All runs',
    agrees: 'agrees',
    differs: 'differs',
    cutFrom: (name: string) => `The shortest run, cut from “${name}”`,
    step: 'Step of the run',
    engineWindow: 'What the engine holds at this step',
    logged: 'Logged',
    openRun: 'Open this run in the playground',
    shop: {
      title: 'The shop',
      story: 'Recommendations turn slow, and later recover. Checkout shares their threads.',
      yours: 'Checkouts now, with your breaker',
      unguarded: 'Checkouts now, with no breaker',
      time: 'Timeline',
      threads: (yours: number, unguarded: number, all: number) =>
        `Busy threads: ${yours} of ${all} with yours, ${unguarded} with none.`,
      lost: (yours: number, unguarded: number) =>
        `Checkouts turned away: ${yours} with yours, ${unguarded} with none.`,
      states: 'Your breaker’s states',
    },
  },
  {
    title: '手写熔断器',
    stages: '关卡',
    passedMark: '已通过',
    noSuchStage: (wanted, last) => `没有“${wanted}”这一关，只有第 1 到 ${last} 关。`,
    earlier: '前面的规则依然有效',
    hint: '提示',
    solution: '参考答案：Java、Go、Python、TypeScript',
    solutionTitle: '参考答案',
    ownLanguage: '在终端里自己写',
    getCommand: '先在 Breaker Lab 的源码目录里安装命令：',
    takeStarter: (file) => `生成模板，只做一次。它会覆盖已有的 ${file}：`,
    testIt: '每次改完，这样判题：',
    editor: '你的熔断器，用 TypeScript 或 JavaScript 编写',
    keys: 'Ctrl+Enter 运行；先按 Esc 再按 Tab 可离开编辑器。',
    run: '运行',
    running: '运行中…',
    undo: '撤销',
    startOver: '重写',
    bringBack: '找回我的代码',
    saved: '已保存在本浏览器',
    notSaved: '浏览器无法保存，离开前请先复制代码。',
    oldBrowser:
      '编辑器需要 Safari 或 iOS 16.4、Firefox 101 及以上版本。在当前浏览器里，仍然可以阅读题目和参考答案。',
    result: '结果',
    invitation: '用 TypeScript 或 JavaScript 写好后，点“运行”。',
    explanation: '同一批调用会分别交给你的熔断器和引擎。结果不一致时，这里会给出最短的复现用例。',
    onlyScript:
      '这里只能运行 TypeScript 和 JavaScript。想用 Java、Go 或 Python，请打开参考答案，看“在终端里自己写”。',
    edited: '代码改过了，这是上一次的结果。',
    agree: (passed, all) =>
      passed === all ? `${all} 个用例全部通过。` : `${all} 个用例通过 ${passed} 个。`,
    stagePassed: (stage) => `第 ${stage} 关完成。`,
    allPassed: '你写出了一个完整的熔断器，商城保住了。',
    next: (title) => `下一关：${title}`,
    followUp: '常见追问：线程安全',
    runs: '全部用例',
    agrees: '通过',
    differs: '未通过',
    cutFrom: (name) => `最短复现，来自“${name}”`,
    step: '单步查看',
    engineWindow: '这一步，引擎里的窗口',
    logged: '日志',
    openRun: '在实验台打开这个用例',
    shop: {
      title: '商城',
      story: '推荐服务先变慢，之后恢复。结算和它共用一个线程池。',
      yours: '当前结算成功率：用你的熔断器',
      unguarded: '当前结算成功率：没有熔断器',
      time: '时间轴',
      threads: (yours, unguarded, all) =>
        `线程共 ${all} 个：用你的熔断器占用 ${yours} 个，不用则占用 ${unguarded} 个。`,
      lost: (yours, unguarded) =>
        `被拒绝的结算：用你的熔断器 ${yours} 次，不用则 ${unguarded} 次。`,
      states: '你的熔断器的状态',
    },
  },
);

interface ProblemWords {
  readonly kinds: Record<Problem['kind'], (detail: string) => string>;
  readonly line: (line: number) => string;
  readonly during: (call: string) => string;
}

export const problemText = bilingual<ProblemWords>(
  {
    kinds: {
      syntax: (detail) => `The code cannot be read. ${detail}`,
      thrown: (detail) => `The code threw ${detail}`,
      noClass: () => 'The code needs a class named Breaker.',
      noMethod: (name) => `Breaker needs a method named ${name}.`,
      badAnswer: (value) => `allow must return true or false, and it returned ${value}.`,
      badState: (value) => `state must be "CLOSED", "OPEN" or "HALF_OPEN", and it is ${value}.`,
      sharedState: () =>
        'A run failed, and then passed when tried alone. Look for state outside the instance, such as a variable above the class, or for Math.random() or Date.now().',
      endless: () => 'The code did not return, and was stopped. Look for an endless loop.',
      memory: () => 'The code ran out of memory. Look for something that grows without end.',
      recursion: () => 'The stack overflowed. Look for a method that calls itself without end.',
      logging: () => 'One call logged over 100 lines, and was stopped. Look for a log in a loop.',
      stuck: () => 'The code took too long, and was stopped. Look for an endless or heavy loop.',
      notLoaded: () => 'The sandbox could not be loaded. Check the connection, and run again.',
    },
    line: (line) => `Line ${line}: `,
    during: (call) => `It happened in ${call}.`,
  },
  {
    kinds: {
      syntax: (detail) => `语法错误。${detail}`,
      thrown: (detail) => `代码抛出了 ${detail}`,
      noClass: () => '代码里需要一个名为 Breaker 的类。',
      noMethod: (name) => `Breaker 缺少 ${name} 方法。`,
      badAnswer: (value) => `allow 必须返回 true 或 false，实际返回了 ${value}。`,
      badState: (value) => `state 必须是 "CLOSED"、"OPEN" 或 "HALF_OPEN"，实际是 ${value}。`,
      sharedState: () =>
        '有个用例没通过，单独重跑却通过了。看看是不是把状态放在了实例之外（比如类外的变量），或者用了 Math.random()、Date.now()。',
      endless: () => '代码迟迟没有返回，已终止。看看是不是有死循环。',
      memory: () => '内存耗尽。看看是不是有数据在无限增长。',
      recursion: () => '栈溢出。看看是不是有无限递归。',
      logging: () => '单次调用打印超过 100 行，已终止。看看是不是在循环里打了日志。',
      stuck: () => '运行超时，已终止。看看是不是有死循环，或者循环太重。',
      notLoaded: () => '沙箱加载失败，请检查网络后重新运行。',
    },
    line: (line) => `第 ${line} 行：`,
    during: (call) => `当时正在执行 ${call}。`,
  },
);
