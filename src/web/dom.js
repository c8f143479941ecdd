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
 * The names of the marks that apply.
 * @template {string} Mark
 * @param {Record<Mark, unknown>} marks
 */
export const applicable = (marks) => /** @type {Mark[]} */ (Object.keys(marks)).filter((mark) => marks[mark]);
