export type SourceFormat = 'yaml' | 'properties' | 'json';

const JSON_START = /^\s*[[{]/;
const JSON_COMMENT = /^\s*\/[/*]/;
const LIBRARY_KEY = /^[ \t]*(resilience4j|hystrix)[.:]/m;
/** `key=value`, or a dotted key followed by `:value` or by a space and a value. */
const PROPERTIES_ONLY = /^((?!#)(\\.|[^\s=:\\])+\s*=|[\w-]+\.[^\s=:]+(:\S|\s+[^\s:=])|[#!]---\s*$)/;
/** A key that opens a block or holds an anchor or a flow map, or a document marker. */
const YAML_ONLY = /^([^\s=#][^=]*:(\s*$|\s+[#&{|>])|---)/;

export function hasLibraryKey(text: string): boolean {
  return LIBRARY_KEY.test(text);
}

/** Outside a string, on a line that is neither a comment nor a YAML key. */
const JAVA_CODE =
  /^(?![ \t]*(?:[#!]|[\w.-]+[ \t]*:))(?:[^\n"]|"[^\n"]{0,200}"){0,300}?(Config\s*\.\s*(custom|from|ofDefaults)\(|ConfigCustomizer\s*\.of\(|new\s+DegradeRule\(|Properties\s*\.(default)?Setter\(|@(HystrixCommand|CircuitBreaker|SentinelResource)\b)/m;

export function isJava(text: string): boolean {
  return JAVA_CODE.test(text) && !hasLibraryKey(text);
}

const GO_CODE = /^(package \w+[ \t]*$|func [\w(])|^[^#\n]{0,200}\bgobreaker\.(Settings|New)/m;

export function isGo(text: string): boolean {
  return GO_CODE.test(text) && !hasLibraryKey(text);
}

/** Only unindented lines count: indented ones may be free text inside a YAML value. */
export function detectFormat(text: string, fileName = ''): SourceFormat {
  // A line that ends in a backslash goes on in the next, unless it is a comment.
  const lines = text
    .split('\n')
    .filter((_, index, all) => !/^\s*[^\s#].*\\$/.test(all[index - 1] ?? ''))
    .map((line) => line.slice(0, 500));
  const first = lines.find((line) => !/^\s*(#|$)/.test(line)) ?? '';
  if (JSON_START.test(first)) return 'json';
  if (JSON_COMMENT.test(first) && !hasLibraryKey(text)) return 'json';
  const isNested = lines.some((line) => /^\s+[\w-]+:(\s|$)/.test(line));
  const forYaml = lines.filter((line) => YAML_ONLY.test(line)).length;
  const forProperties = lines.filter((line) => PROPERTIES_ONLY.test(line)).length;
  if (forYaml > 0 && isNested) return 'yaml';
  if (/\.properties$/i.test(fileName)) return 'properties';
  return forProperties > forYaml ? 'properties' : 'yaml';
}
