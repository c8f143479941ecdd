// The API key, which is kept for as long as the tab is open.

import { input, onClick, onSubmit, setText, typedElement } from "../dom.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";

const dialog = typedElement("key-dialog", HTMLDialogElement);
let key = recall("sessionStorage", "key");
/** @type {Promise<boolean> | undefined} Shared by calls that are refused together. */
let question;
/** After Cancel, the calls that follow are refused without a question, until the player does something. */
let isDeclined = false;

/** The value of the Authorization header, if there is a key. */
export function authorization() {
  // A header holds bytes, and fetch refuses any character that is not one.
  return key && `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}`;
}

/** Resolves to whether a key was given. */
export function askForKey() {
  if (isDeclined) return Promise.resolve(false);
  question ??= new Promise((resolve) => {
    setText("key-help", t(key ? "keyRefused" : "keyHelp"));
    dialog.returnValue = "";
    dialog.showModal();
    const finish = () => {
      question = undefined;
      input("key").value = "";
      isDeclined = dialog.returnValue !== "given";
      resolve(!isDeclined);
    };
    dialog.addEventListener("close", finish, { once: true });
  });
  return question;
}

onSubmit("key-form", () => {
  key = input("key").value.trim();
  remember("sessionStorage", "key", key);
  dialog.close("given");
});
onClick("key-cancel", () => dialog.close());
for (const type of ["click", "keydown", "change", "popstate"]) window.addEventListener(type, () => (isDeclined = false), true);
