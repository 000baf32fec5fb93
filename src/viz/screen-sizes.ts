const WIDEST_PHONE_PX = 760;

/** Styles name these as in `@media (--phone)`, and the build writes them out. */
export const SCREEN_SIZES = {
  phone: `(max-width: ${WIDEST_PHONE_PX}px)`,
  'sideways-phone': `(min-width: 560px) and (max-width: ${WIDEST_PHONE_PX}px) and (max-height: 450px)`,
  'not-phone': `(min-width: ${WIDEST_PHONE_PX + 1}px)`,
};
