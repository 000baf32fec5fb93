import { bilingual } from '../../i18n/text';
import { lessonText } from './text';

export const END_LISTINGS = {
  answer: {
    title: bilingual(lessonText.en.answer, lessonText.zh.answer),
    question: bilingual('Put it all together, aloud.', '串起来，开口说一遍。'),
  },
  mock: {
    title: bilingual('A mock interview', '模拟面试'),
    question: bilingual('Can you take the follow-ups?', '接得住追问吗？'),
  },
};

export const listText = bilingual(
  {
    title: 'Learn',
    heading: 'Learn it by watching it happen',
    intro: (count: number) =>
      `${count} lessons of about three minutes. You guess, a real breaker runs, and each ends with what to say in the interview.`,
    pathTitle: 'Interview tomorrow',
    pathIntro: 'The 20 minutes that matter most, in order.',
    startHere: 'Start here',
    upNext: 'Up next',
    fromStep: (step: number) => `from step ${step}`,
    start: 'Start the lesson',
    resume: 'Continue',
    groups: {
      breaker: 'The breaker',
      around: 'Around the breaker',
      production: 'In production',
      beyond: 'Beyond one breaker',
    },
    finished: 'Finished',
    atStep: (step: number) => `At step ${step}`,
    finishedCount: (done: number, all: number) => `${done} of ${all} finished`,
    keptHere: 'Progress is kept in this browser only.',
    reset: 'Reset progress',
    resetQuestion: 'Forget your progress in the lessons and in interview practice?',
    resetConfirm: 'Forget it',
    cancel: 'Cancel',
    noSuchLesson: (id: string) => `There is no lesson called “${id}”. Pick one below.`,
  },
  {
    title: '教程',
    heading: '亲眼看一遍，比背十遍管用',
    intro: (count) =>
      `${count} 节小课，每节约三分钟。你先猜，再让真实的熔断器跑给你看，最后告诉你面试时怎么说。`,
    pathTitle: '明天就面试',
    pathIntro: '最要紧的 20 分钟，按顺序看。',
    startHere: '从这里开始',
    upNext: '接下来',
    fromStep: (step) => `从第 ${step} 步继续`,
    start: '开始学习',
    resume: '继续',
    groups: {
      breaker: '熔断器本身',
      around: '熔断器的搭档',
      production: '生产实践',
      beyond: '进阶',
    },
    finished: '已学完',
    atStep: (step) => `学到第 ${step} 步`,
    finishedCount: (done, all) => `已学完 ${done} / ${all}`,
    keptHere: '进度只保存在这个浏览器里。',
    reset: '重置进度',
    resetQuestion: '要清除教程和面试练习的全部进度吗？',
    resetConfirm: '清除',
    cancel: '取消',
    noSuchLesson: (id) => `没有名为“${id}”的课程，请从下面选一节。`,
  },
);
