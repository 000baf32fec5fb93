/** Whatever speaks of a library's insides links to the file that shows it, at a release. */
import { describe, expect, it } from 'vitest';
import { THIRTY_SECONDS } from '../answer/thirty-seconds';
import { TWO_MINUTES } from '../answer/two-minutes';
import { BASICS, DETAILS } from '../cheat-sheet/blocks';
import { DEFAULT_ROWS, DEFAULT_SOURCES } from '../cheat-sheet/defaults';
import { INCIDENTS } from '../incidents/catalog';
import { LESSON_IDS, loadLesson } from '../lessons/catalog';
import { QUESTIONS } from '../questions/questions';
import type { Source } from './source';

interface Passage {
  readonly sources?: readonly Source[];
}

/** Code with an annotation, or with a name such as `LeapArray`, `timeWindow` or `TIME_BASED`. */
const CLASS_OR_KEY = /@[A-Z]|[a-z][A-Z]|[A-Z]_BASED/;
/** Java's own, and so no statement about a library. */
const FROM_THE_JDK = /compareAndSet|ThreadLocal|SocketTimeoutException|connection\.set.*/g;
const AT_A_RELEASE =
  /^https:\/\/github\.com\/[\w-]+\/[\w-]+\/blob\/(v|dubbo-|parent-|envoy\/v)?\d+(\.\d+){1,2}\/[\w/.-]+$/;
/** What prose may name, and the repository that a passage must then link to. */
const NEIGHBOURS = {
  RestTemplate: /spring-framework/,
  OkHttp: /okhttp/,
  Feign: /feign/,
  Envoy: /envoyproxy/,
  Istio: /istio/,
};

/** The code samples in `value`, and what its prose sets in backticks. */
function codeIn(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return key === 'code' ? [value] : (value.match(/`[^`]+`/g) ?? []);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, inner]) => codeIn(inner, name));
}

function unsourcedNames(passage: Passage): string[] {
  if (passage.sources?.length) return [];
  return codeIn(passage).filter((code) => CLASS_OR_KEY.test(code.replace(FROM_THE_JDK, '')));
}

function unsourcedNeighbours({ sources = [], ...words }: Passage): string[] {
  const prose = JSON.stringify(words);
  return Object.keys(NEIGHBOURS).filter(
    (name) => prose.includes(name) && !sources.some(({ url }) => NEIGHBOURS[name].test(url)),
  );
}

async function stepsOf(id: (typeof LESSON_IDS)[number]): Promise<[string, Passage][]> {
  const { steps } = await loadLesson(id);
  return steps.map((step, index) => [`${id}/${index + 1}`, step]);
}

const PASSAGES = [
  ...(await Promise.all(LESSON_IDS.map(stepsOf))).flat(),
  ...QUESTIONS.map((question) => [`question ${question.id}`, question]),
  ...INCIDENTS.map((incident) => [`incident ${incident.id}`, incident]),
  ...[...THIRTY_SECONDS, ...TWO_MINUTES].map((point) => [`answer: ${point.title.en}`, point]),
  ...[...BASICS, ...DETAILS].map((block) => [`cheat sheet: ${block.en.title}`, block]),
  ['cheat sheet: defaults', { rows: DEFAULT_ROWS, sources: DEFAULT_SOURCES }],
] as [string, Passage][];

describe.each(PASSAGES)('%s', (_name, passage) => {
  it('has a source if it names a class or a key, and links each file once, at a release', () => {
    expect(unsourcedNames(passage)).toEqual([]);
    expect(unsourcedNeighbours(passage)).toEqual([]);
    const urls = passage.sources?.map(({ url }) => url) ?? [];
    expect(urls.filter((url) => !AT_A_RELEASE.test(url))).toEqual([]);
    expect(urls).toEqual([...new Set(urls)]);
  });
});

it('would notice a missing source, or a link to a branch', () => {
  const question = QUESTIONS.find(({ id }) => id === 'thread-safety');
  expect(unsourcedNames({ ...question, sources: [] })).toContain('`CircuitBreakerStateMachine`');
  const aboutClients = QUESTIONS.find(({ id }) => id === 'status-500');
  expect(unsourcedNeighbours({ ...aboutClients, sources: [] })).toContain('OkHttp');
  expect(question.sources[0].url.replace(/blob\/[^/]+/, 'blob/master')).not.toMatch(AT_A_RELEASE);
});
