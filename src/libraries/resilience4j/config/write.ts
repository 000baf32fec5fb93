import type { Writer } from '../../../config/exported';
import { JAVA_FILE } from '../../../config/text/java';
import { setsKey, writeJava } from './write-java';
import { springKeys, writeSpringProperties, writeYaml } from './write-spring';

export default [
  {
    format: 'springYaml',
    label: 'Spring YAML',
    fileName: 'application.yml',
    write: writeYaml,
    keys: springKeys,
  },
  {
    format: 'springProperties',
    label: '.properties',
    fileName: 'application.properties',
    write: writeSpringProperties,
  },
  { ...JAVA_FILE, write: writeJava, sets: setsKey },
] satisfies Writer<'resilience4j'>[];
