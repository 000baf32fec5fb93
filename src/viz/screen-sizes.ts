const WIDEST_UPRIGHT_PX = 760;
/** Most phones held sideways are wider than that, and far too low for a laptop's layout. */
const WIDEST_SIDEWAYS_PX = 960;
const TALLEST_SIDEWAYS_PX = 450;
/** The smallest phones, inside their browser's own bars. */
const TALLEST_SHORT_PX = 600;

export const NARROW = `(max-width: ${WIDEST_UPRIGHT_PX}px)`;
const SIDEWAYS = `(min-width: 560px) and (max-width: ${WIDEST_SIDEWAYS_PX}px) and (max-height: ${TALLEST_SIDEWAYS_PX}px)`;

/** Any one query of a size is enough. Styles say `@media (--phone)`, and the build writes it out. */
export const SCREEN_SIZES = {
  phone: [NARROW, SIDEWAYS],
  'short-phone': [`${NARROW} and (max-height: ${TALLEST_SHORT_PX}px)`, SIDEWAYS],
  'sideways-phone': [SIDEWAYS],
  'not-phone': [
    `(min-width: ${WIDEST_SIDEWAYS_PX + 1}px)`,
    `(min-width: ${WIDEST_UPRIGHT_PX + 1}px) and (min-height: ${TALLEST_SIDEWAYS_PX + 1}px)`,
  ],
};
