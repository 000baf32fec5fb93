/** The notices of the bundled packages, which the build writes beside index.html. */
export const LICENSES_FILE = 'licenses.txt';
