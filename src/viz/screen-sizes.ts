export const NARROW = '(max-width: 760px)';
/** Most phones held sideways are wider than that, and far too low for a laptop's layout. */
const SIDEWAYS = '(min-width: 560px) and (max-width: 960px) and (max-height: 450px)';

/** Any one query of a size is enough. Styles say `@media (--phone)`, and the build writes it out. */
export const SCREEN_SIZES = {
  phone: [NARROW, SIDEWAYS],
  'sideways-phone': [SIDEWAYS],
  'not-phone': ['(min-width: 961px)', '(min-width: 761px) and (min-height: 451px)'],
};
