import { failsAlone, judge, type Played } from '../../analysis/judge/judge';
import { guardShop, unguardedShop, type ShopRun } from '../../analysis/judge/shop';
import type { Answer, Operation } from '../../analysis/judge/trial';
import { casesUpTo, type Case } from '../../course/exercise/cases';
import { LAST_STAGE } from '../../course/exercise/stages';
import { ProblemError, type Problem } from './problem';
import { newContext, Sandbox } from './sandbox';

export interface Report {
  readonly cases: readonly { readonly name: Case['name']; readonly agrees: boolean }[];
  /** The shortest failure or, if there is none, one of the stage's own cases. */
  readonly shown: Played;
  readonly shownName: Case['name'];
  readonly shop?: { readonly yours: ShopRun; readonly unguarded: ShopRun };
}

export type Outcome = { readonly report: Report } | { readonly problem: Problem };

async function reportOn(
  answer: (operation: Operation) => Answer,
  cases: readonly Case[],
  guardsShop: boolean,
): Promise<Report> {
  const { played, failure } = await judge(answer, cases);
  const shown = failure?.source ?? cases.map(({ isSeeded }) => isSeeded).lastIndexOf(false);
  return {
    cases: cases.map(({ name }, index) => ({ name, agrees: !played[index].differs })),
    shown: failure?.shortest ?? played[shown],
    shownName: cases[shown].name,
    shop: guardsShop ? { yours: guardShop(answer), unguarded: unguardedShop() } : undefined,
  };
}

/** `onProgress` is called each time before the reader’s code runs. */
export async function runStage(
  quickJs: WebAssembly.Module,
  source: string,
  stage: number,
  onProgress = (): void => {},
): Promise<Outcome> {
  const cases = casesUpTo(stage);

  async function start(): Promise<(operation: Operation) => Answer> {
    const context = await newContext(quickJs);
    onProgress();
    const sandbox = new Sandbox(context, source);
    return (operation) => {
      onProgress();
      return sandbox.answer(operation);
    };
  }

  try {
    const report = await reportOn(await start(), cases, stage === LAST_STAGE);
    const isLeftOver = report.shown.differs && !(await failsAlone(await start(), report.shown));
    return isLeftOver ? { problem: { kind: 'sharedState' } } : { report };
  } catch (error) {
    if (error instanceof ProblemError) return { problem: error.problem };
    throw error;
  }
}
