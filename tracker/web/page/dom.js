// Building and updating the page. Text only ever goes in as text.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** An element. Its tag may carry classes, as in "p.note". */
export function h(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

/** A line from the server: pairs of a text and its tone. */
export const toned = (line) => line.map(([text, tone]) => h(`span.${tone}`, null, text));
export const plain = (line) => line.map(([text]) => text).join("");

/** A tap on it calls the action of that name. */
export const button = (classes, action, data, attributes, ...children) =>
  h(`button${classes}`, { type: "button", "data-do": action, "data-with": JSON.stringify(data), ...attributes }, children);

/** Changes only what differs, so focus, typing and a screen reader's place all survive. */
export function show(parent, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const standing = [...parent.childNodes];
  wanted.forEach((fresh, nth) => {
    const old = standing[nth];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (!old.isEqualNode(fresh)) update(old, fresh);
  });
  for (const extra of standing.slice(wanted.length)) extra.remove();
}

function update(old, fresh) {
  if (old instanceof Text) {
    old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  show(old, [...fresh.childNodes]);
}
