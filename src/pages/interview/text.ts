import { bilingual } from '../../i18n/text';

export const interviewText = bilingual(
  {
    title: 'Interview',
    sections: 'Interview practice',
    tabs: {
      mock: 'Mock interview',
      drills: 'Drills',
      incidents: 'Incidents',
      answer: 'The answer',
      questions: 'Questions',
      'cheat-sheet': 'Cheat sheet',
    },
    noSuchTab: 'There is no such page. Pick one below.',
  },
  {
    title: '面试',
    sections: '面试练习',
    tabs: {
      mock: '模拟面试',
      drills: '推演',
      incidents: '故障排查',
      answer: '两分钟回答',
      questions: '面试题',
      'cheat-sheet': '速查表',
    },
    noSuchTab: '没有这个页面，请从下面选一个。',
  },
);

export const overviewText = bilingual(
  {
    practise: 'More practice',
    prepare: 'What to say',
    code: 'Write a breaker',
    ways: {
      code: 'The coding round, in seven stages, tested as you go.',
      drills: 'Given the settings and the calls, work out the state.',
      incidents: 'A real symptom and its config. Find the cause, and mend it.',
      answer: 'Explain the breaker in two minutes, and rehearse it.',
      questions: 'The ten that matter most, and the rest by search.',
      'cheat-sheet': 'All of it, to print or read on the way.',
    },
    newToIt: 'Starting from nothing?',
    path: 'Take the 20-minute path first.',
  },
  {
    practise: '继续练',
    prepare: '怎么回答',
    code: '手写熔断器',
    ways: {
      code: '分七步写出一个熔断器，每一步都自动判题。',
      drills: '给出配置和一串调用，推算熔断器的状态。',
      incidents: '真实的故障现象和配置，找出原因并修好。',
      answer: '两分钟讲清熔断器，再自己练一遍。',
      questions: '先看最重要的十道题，其余的可以搜索。',
      'cheat-sheet': '全部要点，可以打印，也可以路上看。',
    },
    newToIt: '还没学过？',
    path: '先花 20 分钟过一遍。',
  },
);
