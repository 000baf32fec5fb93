import type { LibraryTraps } from '../../analysis/traps/trap';
import { bilingual } from '../../i18n/text';
import { FAULTS } from '../../scenario/faults';

export const traps: LibraryTraps = {
  businessError: {
    fix: bilingual(
      'Wrap it in `HystrixBadRequestException`. If it is on `ignoreExceptions` of `@HystrixCommand`, which is not simulated, that is already done.',
      '用 `HystrixBadRequestException` 包装它。如果它已经写在 `@HystrixCommand` 的 `ignoreExceptions` 里（这里不模拟），就已经包装过了。',
    ),
    thrownAs: () => FAULTS.badRequest,
  },
};
