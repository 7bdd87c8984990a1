/**
 * Rendering that survives a browser's page translation, which replaces the text nodes that lit writes to.
 * Its changes are lifted while lit works, and then put back wherever the words have stayed the same.
 */
/** @import { Content } from "./types.js" */
import { render as renderWithLit } from "lit-html";

const WATCH = { subtree: true, childList: true, characterData: true, characterDataOldValue: true };
/** A translator works on whole sentences, which run through inline elements. */
const NOT_INLINE = ":not(a, b, bdi, font, i, kbd, mark, small, span, strong)";

/** @type {WeakMap<HTMLElement, {observer: MutationObserver, foreign: MutationRecord[]}>} */
const watched = new WeakMap();

/** @param {MutationRecord} record */
const sentenceOf = ({ target }) =>
  (target instanceof Element ? target : target.parentElement)?.closest(NOT_INLINE);

/** @param {MutationRecord[]} records */
function revert(records) {
  for (const { type, target, oldValue, addedNodes, removedNodes, nextSibling } of records.toReversed()) {
    if (type === "characterData") target.nodeValue = oldValue;
    for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
    for (const node of removedNodes)
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

/** @param {HTMLElement} host */
function watchOf(host) {
  const watch = watched.get(host) ?? {
    observer: new MutationObserver((records) => void watch.foreign.push(...records)),
    foreign: /** @type {MutationRecord[]} */ ([]),
  };
  watched.set(host, watch);
  return watch;
}

/**
 * @param {Content} content
 * @param {HTMLElement} host Nothing else of ours may add or remove nodes in it.
 */
export function render(content, host) {
  const watch = watchOf(host);
  const { observer } = watch;
  const translation = [...watch.foreign, ...observer.takeRecords()];
  if (!translation.length) {
    observer.disconnect();
    renderWithLit(content, host);
    observer.observe(host, WATCH);
    return;
  }
  revert(translation);
  const lifting = observer.takeRecords();
  renderWithLit(content, host);
  const reworded = new Set(observer.takeRecords().map(sentenceOf));
  revert(lifting.filter((record) => !reworded.has(sentenceOf(record)) || !sentenceOf(record)));
  watch.foreign = observer.takeRecords().filter(({ target }) => target.isConnected);
}
