import type { Writer } from '../../../config/exported';
import { JAVA_FILE } from '../../../config/text/java';
import { writeJava } from './write-java';
import { writeSpringProperties } from './write-spring';
import { writeYaml } from './write-yaml';

export default [
  { format: 'springYaml', label: 'Spring YAML', fileName: 'application.yml', write: writeYaml },
  {
    format: 'springProperties',
    label: '.properties',
    fileName: 'application.properties',
    write: writeSpringProperties,
  },
  { ...JAVA_FILE, write: writeJava },
] satisfies Writer<'resilience4j'>[];
