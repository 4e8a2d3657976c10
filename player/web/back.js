// While a dialog is open the browser's history has one more entry, so that Back closes it and does not leave the game.
import { all } from "./dom.js";

const dialogEntry = "wend-dialog";

export function letBackCloseDialogs() {
  // Only a question opens over another dialog, and it is the last in the page.
  const topDialog = () => /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));
  /** The page has itself asked to go back, which takes a moment. */
  let isReturning = false;
  const keepInStep = () => {
    const hasEntry = history.state === dialogEntry;
    if (isReturning || hasEntry === Boolean(topDialog())) {
      return;
    }
    if (hasEntry) {
      isReturning = true;
      history.back();
    } else {
      history.pushState(dialogEntry, "");
    }
  };
  // The page was reloaded with a dialog open.
  if (history.state === dialogEntry) {
    history.replaceState(null, "");
  }
  new MutationObserver(keepInStep).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    if (!isReturning) {
      topDialog()?.close();
    }
    isReturning = false;
    keepInStep();
  });
}
