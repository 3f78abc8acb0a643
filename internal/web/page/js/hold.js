// Keeps what the user is working on where it is, while answers above it grow and shrink.

/** @type {Element | null} */
let inUse = null;

/** @param {Event} event */
function note({ target }) {
  const part = target instanceof Element ? target.closest(".board, input, select, textarea, button, summary") : null;
  inUse = part?.closest(".pinned") ? null : part;
}

for (const type of ["pointerdown", "focusin"]) addEventListener(type, note, { capture: true });

/** @param {() => void} draw */
export function holdingStill(draw) {
  const held = inUse?.isConnected ? inUse : null;
  const before = held?.getBoundingClientRect();
  draw();
  document.body.style.minHeight = "";
  if (!held?.isConnected || !before || before.bottom <= 0 || before.top > innerHeight) return;
  const moved = held.getBoundingClientRect().top - before.top;
  if (Math.abs(moved) < 0.5) return;
  const column = held.closest("#editor");
  if (column && getComputedStyle(column).overflowY === "auto") return column.scrollBy(0, moved);
  // If what lies below has shrunk, the page would be too short to scroll so far.
  document.body.style.minHeight = `${scrollY + moved + innerHeight}px`;
  scrollBy(0, moved);
}

/**
 * If the element with the focus goes, the keyboard goes on from the nearest part around it, and not from the top.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const around = [];
  for (let part = document.activeElement; part; part = part.parentElement) around.push(part);
  draw();
  if (around[0]?.isConnected || document.activeElement !== document.body) return;
  const left = around.find((part) => part.isConnected && part.matches(".card, #view, #editor"));
  const next = /** @type {?HTMLElement} */ (left ?? document.getElementById("view"));
  next?.setAttribute("tabindex", "-1");
  next?.focus({ preventScroll: true });
}
