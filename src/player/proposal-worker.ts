import { expose } from 'comlink';
import { answersOverTime } from '../analysis/proposal/answers-over-time';
import { usersGot } from '../analysis/users/users-got';

const runner = { usersGot, answersOverTime };

export type ProposalWorker = typeof runner;

expose(runner);
