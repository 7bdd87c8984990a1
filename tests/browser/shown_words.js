// Run by walking.py before the page's own script. `takeShownWords()` gives all that the page has shown or
// said since it was last called, however briefly.
{
  const WORDED = [
    "alt",
    "aria-description",
    "aria-label",
    "aria-placeholder",
    "aria-roledescription",
    "aria-valuetext",
    "label",
    "placeholder",
    "title",
  ];
  // Those of index.html are there, hidden, before the language is.
  const UNSHOWN = "script, style, noscript, [data-words]";
  const shown = new Set();

  function note(node) {
    if (node instanceof Text && !node.parentElement?.closest(UNSHOWN)) shown.add(node.data);
    if (node instanceof Element) for (const name of WORDED) shown.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(note);
  }

  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === "childList" ? addedNodes : [target]) note(node);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: WORDED });

  window.takeShownWords = () => {
    for (const field of document.querySelectorAll("textarea, input[type=text]")) shown.add(field.value);
    for (const { cssText } of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      for (const [, text] of cssText.matchAll(/content: "(.*?)"/g)) shown.add(text);
    }
    const taken = [...shown];
    shown.clear();
    return taken;
  };
}
