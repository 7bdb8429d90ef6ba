// Updates drawn markup in place, touching only the nodes that differ.

/**
 * Makes `svg` the same as the board in `markup`.
 * @param {SVGSVGElement} svg
 * @param {string} markup From the engine, so it is safe to parse.
 */
export function paintBoard(svg, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const next = template.content.firstElementChild;
  if (!next) return;
  for (const { name, value } of next.attributes) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  // A layer's class names its role, and the layers always come in the same order.
  const layers = new Map([...next.children].map((layer) => [layer.getAttribute("class"), layer]));
  for (const layer of [...svg.children]) {
    if (!layers.has(layer.getAttribute("class"))) layer.remove();
  }
  let old = svg.firstElementChild;
  for (const [role, layer] of layers) {
    if (old?.getAttribute("class") !== role) {
      svg.insertBefore(layer, old);
      continue;
    }
    const current = old;
    old = old.nextElementSibling;
    if (layer.childElementCount > 0) paintTexts(current, layer);
    else if (!current.isEqualNode(layer)) current.replaceWith(layer);
  }
}

/**
 * Laying out text is most of the cost of a repaint, so each unchanged line is kept.
 * @param {Element} layer
 * @param {Element} next
 */
function paintTexts(layer, next) {
  const wanted = new Map([...next.children].map((text) => [text.outerHTML, text]));
  for (const text of [...layer.children]) {
    if (!wanted.delete(text.outerHTML)) text.remove();
  }
  layer.append(...wanted.values());
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Sets an element's markup, unless it is the same: a live region would be read out again.
 * @param {Element} element
 * @param {string} markup
 */
export function paintHtml(element, markup) {
  if (painted.get(element) !== markup) element.innerHTML = markup;
  painted.set(element, markup);
}
