import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The program that the variable names, else the first of these on PATH, else undefined. */
function findProgram(variable, names) {
  const { [variable]: given, PATH = '' } = process.env;
  if (given) {
    if (existsSync(given)) return given;
    throw new Error(`${variable} is set to ${given}, which does not exist.`);
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findBrowser() {
  return findProgram('CHROMIUM_PATH', CHROMIUMS);
}

export function findHeadlessShell() {
  return findProgram('CHROMIUM_PATH', ['chromium-headless-shell', 'chrome-headless-shell']);
}

/** The headless shell builds no window around each page, so a test costs less than half. */
export function findTestBrowser() {
  return findHeadlessShell() ?? findBrowser();
}

export function findFirefox() {
  return findProgram('FIREFOX_PATH', ['firefox', 'firefox-esr']);
}

export function findWebKitDriver() {
  return findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
}

export function findFfmpeg() {
  return findProgram('FFMPEG_PATH', ['ffmpeg']);
}
