// What the page does for a course page that has it in an iframe.

/** The height of the main picture follows the frame's between these, in pixels. */
const LOWEST = 340;
const HIGHEST = 720;

export function serveFrame(): void {
  let width = 0;
  const follow = (): void => {
    // The host may answer a report by resizing the frame. Following that too would never end.
    if (innerWidth !== width) {
      width = innerWidth;
      const height = Math.min(Math.max(innerHeight - 34, LOWEST), HIGHEST);
      document.body.style.setProperty("--frame-height", `${height}px`);
    }
    tellHost({
      subject: "lti.frameResize",
      height: Math.ceil(document.body.getBoundingClientRect().height),
    });
  };
  new ResizeObserver(follow).observe(document.body);
  document.addEventListener("ik-attempt", (event) => {
    tellHost({ subject: "ik-attempt", detail: (event as CustomEvent<unknown>).detail });
  });
}

/** Any site may frame the page, and is told nothing that it does not show anyway. */
function tellHost(message: object): void {
  if (parent !== window) parent.postMessage(message, "*");
}
