import { MediaQuery } from 'svelte/reactivity';
import { SCREEN_SIZES } from './screen-sizes';

export const phone = new MediaQuery(SCREEN_SIZES.phone.join(', '));
