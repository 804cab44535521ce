// Times something from one seat's deed to the last seat's repaint, by the clocks in the pages.

/** Runs in a page. Resolves to the time just after the frame that first shows `selector`. */
function watch([selector, waitForFrame]) {
  if (document.querySelector(selector)) throw new Error(`${selector} is there before anything was done.`);
  globalThis.benchShown = new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${selector} never appeared.`)), 60_000);
    const stop = () => resolve(performance.timeOrigin + performance.now());
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element) return;
      observer.disconnect();
      clearTimeout(timer);
      element.getBoundingClientRect();
      if (waitForFrame) requestAnimationFrame(() => setTimeout(stop));
      else stop();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/**
 * Runs `deed(argument)` in `page`, and gives the milliseconds until every seat has painted `selector`.
 * Without `waitForFrame` it stops at layout, so that the wait for a frame hides no difference.
 */
export async function timeUntilShown(seats, selector, { page, deed, argument, waitForFrame = true }) {
  await Promise.all(seats.map((seat) => seat.evaluate(watch, [selector, waitForFrame])));
  const call = `(${deed})(${JSON.stringify(argument)})`;
  const began = await page.evaluate(`[performance.timeOrigin + performance.now(), void ${call}][0]`);
  const ends = await Promise.all(seats.map((seat) => seat.evaluate(() => globalThis.benchShown)));
  return Math.max(...ends) - began;
}

/** Waits until every seat has the host's latest table, and has drawn it. */
export function untilQuiet({ host, seats }) {
  const { version } = host.getSetting("subterfuge.table").sync;
  const rest = async (wanted) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (game.settings.get("subterfuge", "table").sync.version < wanted) await frame();
    for (let frames = 0; frames < 3; frames++) await frame();
  };
  return Promise.all(seats.map((seat) => seat.evaluate(rest, version)));
}
