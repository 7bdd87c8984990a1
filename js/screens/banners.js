/** News that matters on every screen: Python loading or failing. */
import { html, nothing, render } from "lit-html";
import { engine } from "../engine/client.js";

/** @param {HTMLElement} host */
export function showBanners(host) {
  const draw = () => render(html`<section aria-label="Notices">${engineBanner()}</section>`, host);
  engine.subscribe(draw);
  draw();
}

function engineBanner() {
  const { state, progress, cause } = engine.status;
  if (state === "ready") return nothing;
  if (state === "loading") {
    return html`<div class="loading"><progress aria-label="Loading the games" max="1" .value=${progress}></progress></div>`;
  }
  return html`<div class="banner" role="alert">
    <p><b>The games could not load.</b> ${cause} Your saved games are safe.</p>
    <button class="button small" @click=${() => engine.start()}>Retry</button>
  </div>`;
}
