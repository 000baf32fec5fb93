/** Finds the chains of calls and the annotations in Java source. */
import type { SyntaxNode } from '@lezer/common';
import type { ConfigWarning } from '../problems';
import type { JavaAnnotation, JavaCall, JavaChain, JavaCode, JavaUse, JavaValue } from './code';
import { Constants, lastWord } from './constants';
import { childrenOf, parseJava, type JavaSyntax } from './syntax';

function isCall(node: SyntaxNode | null | undefined): boolean {
  return node?.name === 'MethodInvocation' || node?.name === 'ObjectCreationExpression';
}

function isLastCall(node: SyntaxNode): boolean {
  return isCall(node) && node.parent?.name !== 'MethodInvocation';
}

function isAnnotation({ name }: SyntaxNode): boolean {
  return name === 'Annotation' || name === 'MarkerAnnotation';
}

class CodeReader implements JavaCode {
  readonly chains: JavaChain[] = [];
  readonly annotations: JavaAnnotation[] = [];
  readonly #constants: Constants;
  readonly #byVariable = new Map<string, JavaChain>();
  readonly #byPlace = new Map<number, JavaChain>();

  constructor(readonly syntax: JavaSyntax) {
    this.#constants = new Constants(syntax);
    for (const node of syntax.nodes) {
      if (isLastCall(node)) this.#chainAt(node);
      if (isAnnotation(node) && node.parent?.name === 'Modifiers') {
        this.annotations.push(this.#annotationAt(node));
      }
    }
  }

  #valueOf(node: SyntaxNode): JavaValue {
    const constant = this.#constants.valueOf(node);
    if (constant) return { kind: 'literal', text: constant.text };
    if (isCall(node)) return { kind: 'chain', chain: this.#chainAt(node) };
    if (isAnnotation(node) || node.name === 'ElementValueArrayInitializer') {
      const items = isAnnotation(node) ? [node] : childrenOf(node).filter(isAnnotation);
      return { kind: 'annotations', items: items.map((item) => this.#annotationAt(item)) };
    }
    if (node.name !== 'Identifier' && node.name !== 'FieldAccess') return { kind: 'unknown' };
    const text = lastWord(this.syntax.textOf(node));
    const chain = this.#byVariable.get(text);
    chain?.uses.push(...this.#usesOf(node));
    return chain ? { kind: 'chain', chain } : { kind: 'name', text };
  }

  #usesOf(node: SyntaxNode): JavaUse[] {
    const { textOf } = this.syntax;
    const uses: JavaUse[] = [];
    for (let list = node.parent; list; list = list.parent) {
      if (list.name !== 'ArgumentList' || !list.parent) continue;
      const first = list.parent.firstChild;
      const strings = childrenOf(list).flatMap((each) => this.#constants.valueOf(each)?.text ?? []);
      const receiver = isCall(first) ? '' : lastWord(textOf(first));
      const name = textOf(list.parent.getChild('MethodName'));
      uses.push({ receiver, name, strings });
      // What goes on from there is a copy.
      if (name === 'from') break;
    }
    return uses;
  }

  #callAt(node: SyntaxNode): JavaCall {
    const method = node.getChild('MethodName');
    return {
      name: method ? this.syntax.textOf(method) : 'new',
      args: childrenOf(node.getChild('ArgumentList')).map((each) => this.#valueOf(each)),
      line: this.syntax.lineOf(method ?? node),
    };
  }

  #chainAt(last: SyntaxNode): JavaChain {
    const found = this.#byPlace.get(last.from);
    if (found) return found;
    const { textOf } = this.syntax;
    const links = [last];
    while (isCall(links[0].firstChild)) links.unshift(links[0].firstChild as SyntaxNode);
    const [start, type] = childrenOf(links[0]);
    const receiver = lastWord(textOf(start.name === 'new' ? type : start));
    const calls = links.map((link) => this.#callAt(link));
    const isAssigned = /^(VariableDeclarator|AssignmentExpression)$/.test(last.parent?.name ?? '');
    const variable = isAssigned ? lastWord(textOf(last.parent?.firstChild)) : undefined;

    const held = this.#byVariable.get(receiver);
    const chain = held ?? { receiver, calls: [], uses: [], variable };
    if (!held) this.chains.push(chain);
    chain.calls.push(...calls);
    chain.uses.push(...this.#usesOf(last));
    if (variable) this.#byVariable.set(variable, chain);
    this.#byPlace.set(last.from, chain);
    return chain;
  }

  #annotationAt(node: SyntaxNode): JavaAnnotation {
    const { textOf, lineOf } = this.syntax;
    const pairs = node.getChild('AnnotationArgumentList')?.getChildren('ElementValuePair') ?? [];
    const values = pairs.map((pair): [string, JavaValue] => {
      const [name, , value] = childrenOf(pair);
      return [textOf(name), value ? this.#valueOf(value) : { kind: 'unknown' }];
    });
    return {
      name: lastWord(textOf(childrenOf(node)[0])),
      values: new Map(values),
      line: lineOf(node),
      method: textOf(node.parent?.parent?.getChild('Definition')) || undefined,
    };
  }
}

export function readCode(text: string, notes: ConfigWarning[]): JavaCode {
  const syntax = parseJava(text);
  const [error] = syntax.errors;
  if (error) {
    const line = Math.min(syntax.lineOf(error), text.trimEnd().split('\n').length);
    notes.push({ code: 'javaSyntax', key: '', line });
  }
  return new CodeReader(syntax);
}
