/**
 * Runs in the page, before the app. A frame counts as painted at the first task after it, which is
 * after its style, layout and paint on the main thread.
 */
export function installPageClock() {
  const painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });

  /** When the first frame that holds an element matching `selector` was painted. */
  const shown = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(document, { childList: true, subtree: true });
    });

  /** When the first frame after a change to an element's attributes was painted. */
  const changed = (element) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve(painted());
      });
      observer.observe(element, { attributes: true });
    });

  const clock = { painted, shown, releasedAt: 0, ticks: [] };
  // An event's time stamp is from when the browser got it, so waiting for a busy page counts.
  addEventListener('pointerup', ({ timeStamp }) => (clock.releasedAt = timeStamp), true);
  addEventListener(
    'click',
    async ({ target }) => {
      if (target.type !== 'checkbox') return;
      const [from, wanted] = [clock.releasedAt, target.checked];
      const row = target.closest('[data-row]')?.querySelector('[data-complete]');
      // To the frame in which the row's status has changed too.
      const ms = (await (row ? changed(row) : painted())) - from;
      // The box that people see is the app's own drawing, and unticked its mark has the box's colour.
      const box = target.nextElementSibling;
      const { color, backgroundColor } = getComputedStyle(box);
      const isMarked = row ? color !== backgroundColor : Boolean(box.firstChild);
      clock.ticks.push({ ms, isDrawn: isMarked === wanted });
    },
    true,
  );
  addEventListener(
    'keydown',
    ({ timeStamp }) => (clock.keyPainted = painted().then((at) => at - timeStamp)),
    true,
  );
  window.pageClock = clock;
}
