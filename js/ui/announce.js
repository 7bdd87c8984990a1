const MOST_KEPT = 12;

const region = Object.assign(document.createElement("div"), { className: "unseen", id: "announcements" });
region.setAttribute("aria-live", "polite");
document.body.append(region);

/**
 * Has a screen reader say this when it has finished what it is saying.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > MOST_KEPT) region.firstElementChild?.remove();
}

/** Forgets what was said, which may name cards that the next player must not know. */
export const clearAnnouncements = () => region.replaceChildren();
