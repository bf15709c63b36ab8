// The frozen screen: the app's own markup and styles, with plain JavaScript showing a press and making the same changes.

/** Runs in the app. Notes every change to the page from now until `window.recorded()`, by each node's path. */
export function record() {
  const tree = (node) => ({
    node,
    text: node.nodeValue,
    attributes: Object.fromEntries([...(node.attributes ?? [])].map(({ name, value }) => [name, value])),
    children: [...node.childNodes].map(tree),
  });
  // Unlike HTML, this keeps each text and comment node apart.
  const spell = (node) =>
    node.nodeType === Node.ELEMENT_NODE
      ? [node.namespaceURI, node.localName, [...node.attributes].map(({ name, value }) => [name, value]), [...node.childNodes].map(spell)]
      : [node.nodeType, node.nodeValue];
  const before = tree(document.body);
  const frozen = { style: document.querySelector('style').textContent, body: spell(document.body), changes: [] };

  const compare = ({ node, text, attributes, children }, path) => {
    if (node.nodeValue !== text) frozen.changes.push({ path, text: node.nodeValue });
    for (const name of new Set([...Object.keys(attributes), ...(node.getAttributeNames?.() ?? [])])) {
      if (node.getAttribute(name) !== (attributes[name] ?? null)) frozen.changes.push({ path, name, value: node.getAttribute(name) });
    }
    const now = [...node.childNodes];
    children.forEach((child, place) => (now.includes(child.node) ? compare(child, [...path, place]) : frozen.changes.push({ path: [...path, place], gone: true })));
    now.forEach((child, place) => children.some((each) => each.node === child) || frozen.changes.push({ path, place, added: spell(child) }));
  };
  window.recorded = () => {
    compare(before, []);
    return frozen;
  };
}

/** Runs in a page with no wasm. Draws the screen as it was, and has a press on any key make the changes. */
export function thaw({ style, body, changes }) {
  const build = ([kind, name, attributes, children]) => {
    if (!attributes) return kind === Node.TEXT_NODE ? new Text(name) : new Comment(name);
    const element = document.createElementNS(kind, name);
    attributes.forEach((attribute) => element.setAttribute(...attribute));
    element.append(...children.map(build));
    return element;
  };
  // Only once, or each tap would find the browser's style caches empty.
  document.querySelector('style').textContent ||= style;
  document.body.replaceChildren(...body[3].map(build));
  const steps = changes.map((change) => ({ ...change, node: change.path.reduce((node, place) => node.childNodes[place], document.body) }));

  document.body.ontouchstart = ({ target }) => target.closest('[data-entry]').setAttribute('data-pressed', '');
  document.body.ontouchend = (lift) => {
    lift.preventDefault();
    lift.target.closest('[data-entry]').removeAttribute('data-pressed');
    for (const { node, text, name, value, gone, added, place } of steps) {
      if (gone) node.remove();
      else if (added) node.insertBefore(build(added), node.childNodes[place] ?? null);
      else if (name) value === null ? node.removeAttribute(name) : node.setAttribute(name, value);
      else node.nodeValue = text;
    }
  };
}

export const EMPTY_PAGE = '<!doctype html><html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><style></style><body>';
