/** @import { LazyScreen, Screen } from "../../ui/types.js" */
import { lazily } from "../../engine/lazy.js";
import { msg } from "../../words/catalogue.js";
import { renderFailure } from "./failure.js";

/**
 * A screen that stays out of the lobby's bytes. If it cannot be fetched, a page that says why stands in.
 * @template {string} Name
 * @param {() => Promise<Record<NoInfer<Name>, Screen>>} load As for `lazily`.
 * @param {Name} name What the module exports it as.
 * @returns {LazyScreen}
 */
export function lazyScreen(load, name) {
  /** @type {Screen | undefined} */
  let screen;
  return {
    load: () =>
      screen ??
      lazily(load, { quietly: true }).then(
        (module) => (screen = module[name]),
        (error) => (host) => renderFailure(host, msg("Something went wrong"), error),
      ),
  };
}
