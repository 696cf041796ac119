/**
 * Gives a screen the focus, and does not let it be lost when the control that had it goes away, as an answered offer
 * does: it passes to the board, or else to the screen's top. Gives the way to stop.
 */
export function keepFocus(screen: HTMLElement): () => void {
  let focused: Element | null = null;
  const follow = () => {
    focused = document.activeElement;
  };
  const changes = new MutationObserver(() => {
    if (focused?.isConnected || document.activeElement !== document.body) return;
    (screen.querySelector<HTMLElement>('.grid > [tabindex="0"]') ?? screen).focus({ preventScroll: true });
  });
  screen.focus({ preventScroll: true });
  follow();
  addEventListener('focusin', follow);
  changes.observe(document.body, { childList: true, subtree: true });
  return () => {
    removeEventListener('focusin', follow);
    changes.disconnect();
  };
}
