// Small helpers over the document.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typedElement(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typedElement(id, HTMLElement);

/** @param {string} id */
export const input = (id) => typedElement(id, HTMLInputElement);

/** @param {string} id */
export const textArea = (id) => typedElement(id, HTMLTextAreaElement);

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {HTMLElement} button */
export const isEnabled = (button) => button.getAttribute("aria-disabled") !== "true";

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  const button = element(id);
  button.addEventListener("click", () => {
    if (isEnabled(button)) action();
  });
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function create(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/**
 * Puts a template's markup in place of the element `game-template`, with the game's name before each id.
 * That element's children stay, each beside the part that its `data-beside` names.
 * @param {string} template
 * @param {string} game
 */
export function stamp(template, game) {
  const copy = document.importNode(typedElement(template, HTMLTemplateElement).content, true);
  for (const attribute of ["id", "for", "name", "aria-describedby"]) {
    for (const node of copy.querySelectorAll(`[${attribute}]`)) {
      node.setAttribute(attribute, `${game}-${node.getAttribute(attribute)}`);
    }
  }
  const placeholder = element(`${game}-${template}`);
  for (const child of [...placeholder.children]) {
    copy.getElementById(`${game}-${child.getAttribute("data-beside")}`)?.after(child);
  }
  placeholder.replaceWith(copy);
}

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];

/**
 * Fills a menu of board sizes, and returns them.
 * @param {string} id
 * @param {number} smallest
 * @param {number} largest
 */
export function offerSizes(id, smallest, largest) {
  const sizes = range(largest + 1).slice(smallest).map(String);
  element(id).append(...sizes.map((n) => new Option(`${n} × ${n}`, n)));
  return sizes;
}

/**
 * @param {string} group
 * @param {string} value
 * @param {HTMLElement} face
 */
export const radioButton = (group, value, face) =>
  create("label", "", Object.assign(create("input", ""), { type: "radio", name: group, value }), face);

/**
 * The names of the marks that apply.
 * @template {string} Mark
 * @param {Record<Mark, unknown>} marks
 */
export const applicable = (marks) => /** @type {Mark[]} */ (Object.keys(marks)).filter((mark) => marks[mark]);
