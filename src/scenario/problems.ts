/** Why a scenario was refused, as data; `i18n/scenario-problems` words it. */
export type ScenarioProblem =
  | { code: 'newer'; version: number }
  | { code: 'missing' | 'unknownField' | 'notWhole' | 'notClassName'; path: string }
  | { code: 'wrongType'; path: string; expected: string }
  | { code: 'tooLarge' | 'tooSmall' | 'tooLong' | 'tooShort'; path: string; limit: number }
  | { code: 'duplicateName' | 'unknownBreaker'; path: string; name: string }
  | { code: 'fleetTooWide' }
  | { code: 'needsFleet'; path: string }
  | { code: 'unknownDependency' | 'protectionsMismatch' | 'fallbackInChain'; path: string };

export class ScenarioError extends Error {
  constructor(readonly problem: ScenarioProblem) {
    super(`Invalid scenario: ${JSON.stringify(problem)}`);
  }
}
