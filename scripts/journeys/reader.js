/** What a reader does and sees, in any browser. Clicks, keys and pastes are the browser's own. */
import { waitUntil } from './wait.js';

const CONTROLS = 'a, button, input, textarea, [role=textbox]';

/** Runs in the page: the first shown, enabled element whose name matches, and where to click it. */
function inspect(selector, pattern, across) {
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
  const roots = [...document.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []);
  const element = [document, ...roots]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((each) => each.getClientRects().length > 0 && !each.disabled)
    .find((each) => new RegExp(pattern).test(nameOf(each).trim()));
  if (!element) return null;
  if (across === null) return { text: element.value ?? element.innerText };

  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, bottom, width } = element.getBoundingClientRect();
  const x = Math.round(left + width * across);
  const y = Math.round((Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2);
  const onTop = element.getRootNode().elementFromPoint(x, y);
  return element.contains(onTop) || element.labels?.[0]?.contains(onTop) ? { x, y } : null;
}

/** Runs in the page. WebKit copies nothing without a selection, unless `beforecopy` is cancelled. */
function copyNext(text) {
  addEventListener('beforecopy', (event) => event.preventDefault(), { once: true });
  const copy = (event) => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', copy, { once: true, capture: true });
}

export class Reader {
  constructor(browser, siteUrl) {
    this.browser = browser;
    this.siteUrl = siteUrl;
  }

  /** Loads the page anew, even if only the fragment differs. */
  async opens(address) {
    await this.browser.goto('about:blank');
    await this.browser.goto(new URL(address, this.siteUrl).href);
  }

  reloads() {
    return this.browser.reload();
  }

  /** `across` is how far along the control to click, from 0 to 1. */
  async clicks(name, across = 0.5) {
    const find = () => this.browser.evaluate(inspect, CONTROLS, name.source, across);
    const { x, y } = await waitUntil(find, `a control named ${name} within reach`);
    await this.browser.click(x, y);
  }

  async pastes(name, text) {
    await this.clicks(name);
    await this.browser.shortcut('a');
    await this.browser.evaluate(copyNext, text);
    await this.browser.shortcut('c');
    await this.browser.shortcut('v');
  }

  /** Waits for the text or value of an element to match, and gives it. */
  sees(expected, { selector = 'body', name = /(?:)/ } = {}) {
    const read = async () => {
      const found = await this.browser.evaluate(inspect, selector, name.source, null);
      return found && expected.test(found.text) && found.text;
    };
    return waitUntil(read, `${expected} in ${selector}`);
  }

  seesState(state) {
    return this.sees(new RegExp(`^\\s*${state}\\s*$`), {
      selector: '[role=status]',
      name: /^Breaker state$/,
    });
  }

  async metNoErrors() {
    const errors = await this.browser.evaluate(() => sessionStorage.getItem('errors'));
    if (errors) throw new Error(`The page reported errors:${errors}`);
  }
}
