/** These run inside the page, so each must stand alone. */

export function frameTimes(count: number): Promise<number[]> {
  return new Promise((resolve) => {
    const stamps: number[] = [];
    requestAnimationFrame(function tick(now) {
      if (stamps.push(now) <= count) requestAnimationFrame(tick);
      else resolve(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
    });
  });
}

/** The gaps between the frames that the page itself asks for, since it may skip some. */
export function ownFrameTimes(count: number): Promise<number[]> {
  const request = requestAnimationFrame.bind(window);
  const stamps: number[] = [];
  return new Promise((resolve) => {
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        draw(now);
        if (now === stamps.at(-1) || stamps.push(now) <= count) return;
        resolve(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
      });
  });
}

/**
 * Keeps, for each event of a type, the time from the browser's receiving it until the next
 * frame has been rendered. Both a message posted during that frame and the frame after it come
 * only then. The earlier counts, since a playing page can keep a message waiting for frames.
 */
export function watchResponses(type: string): void {
  const responses: number[] = [];
  Object.assign(window, { responses });
  const watch = ({ timeStamp }: Event): void => {
    requestAnimationFrame(() => {
      void new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
        requestAnimationFrame(resolve);
      }).then(() => responses.push(performance.now() - timeStamp));
    });
  };
  addEventListener(type, watch, { capture: true });
}

/** Counts the animation frames and timers that fire. It must run before the page's scripts. */
export function countWakeUps(): void {
  const counter = Object.assign(window, { wakeUps: 0 });
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval'] as const) {
    const schedule = window[name].bind(window) as (callback: unknown, delay?: number) => number;
    const counting = (callback: (now: number) => void, delay?: number): number =>
      schedule((now: number) => {
        counter.wakeUps += 1;
        callback(now);
      }, delay);
    Object.assign(window, { [name]: counting });
  }
}

/** Defines `takeSlowestEvent`, which gives the longest Event Timing since it was last called. */
export function watchEventTiming(durationThreshold: number): void {
  let slowest = durationThreshold;
  new PerformanceObserver((list) => {
    slowest = Math.max(slowest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
  const takeSlowestEvent = (): number => {
    const taken = slowest;
    slowest = durationThreshold;
    return taken;
  };
  Object.assign(window, { takeSlowestEvent });
}

export function firstWordsMs(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const [paint] = list.getEntriesByName('first-contentful-paint');
      if (paint) resolve(paint.startTime);
    }).observe({ type: 'paint', buffered: true });
  });
}

/** The sum of the layout shifts so far. */
export function layoutShift(): number {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  const shifts = observer.takeRecords() as unknown as { value: number }[];
  return shifts.reduce((sum, { value }) => sum + value, 0);
}
