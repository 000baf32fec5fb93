import type { BreakerSpec } from '../../../breaker/libraries';
import type { Guards } from '../../../scenario/scenario';
import type { ExportedText } from '../../../config/exported';
import { javaChain, javaClasses, javaDuration, javaString } from '../../../config/text/java';
import { JAVA_CLASSES, type ModuleName } from './modules';
import { hasBackoff, outlineOf, type Line, type Section, type Wait } from './outline';

function argumentOf({ setting, value }: Line): string {
  if (setting.kind === 'classes') return javaClasses(value as string[]);
  if (setting.kind === 'choice') return `CircuitBreakerConfig.SlidingWindowType.${value}`;
  if (setting.kind === 'flag') return String(value);
  if (setting.unit === 'ms') return javaDuration(value as number);
  return setting.unit === 'percent' ? `${value}f` : String(value);
}

function callOf(line: Line): string {
  return `${line.setting.key}(${argumentOf(line)})`;
}

function waitCall(module: ModuleName, wait: Wait): string {
  const { base, multiplier, cap, jitter } = wait;
  if (!hasBackoff(wait) && !jitter) return callOf(base);
  const backoffFactory = jitter ? 'ofExponentialRandomBackoff' : 'ofExponentialBackoff';
  const factory = hasBackoff(wait) ? backoffFactory : 'ofRandomized';
  const given = [base, hasBackoff(wait) && multiplier, jitter, cap.value !== 0 && cap];
  const list = given.flatMap((line) => (line ? [argumentOf(line)] : [])).join(', ');
  const method = module === 'retry' ? 'intervalFunction' : 'waitIntervalFunctionInOpenState';
  return `${method}(\n        IntervalFunction.${factory}(${list}))`;
}

function statementsOf({ module, lines, wait }: Section, name: string): string {
  const type = JAVA_CLASSES[module];
  const variable = type[0].toLowerCase() + type.slice(1);
  const calls = [...lines.map(callOf), ...(wait ? [waitCall(module, wait)] : []), 'build()'];
  return (
    javaChain(`${type}Config ${variable}Config = ${type}Config.custom()`, calls) +
    `${type} ${variable} = ${type}.of(${javaString(name)}, ${variable}Config);\n`
  );
}

export function setsKey(call: string, key: string): boolean {
  const setsWait = call.includes('IntervalFunction.') && key.startsWith('waitDuration');
  return setsWait || call.startsWith(`${key}(`);
}

export function writeJava(spec: BreakerSpec<'resilience4j'>, guards: Guards): ExportedText {
  const { sections, notes } = outlineOf(spec.config, guards, 'java');
  return { text: sections.map((section) => statementsOf(section, spec.name)).join('\n'), notes };
}
