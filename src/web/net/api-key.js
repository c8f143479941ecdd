// The API key, which is kept for as long as the tab is open.

import { input, onClick, onSubmit, setText, typedElement } from "../dom.js";
import { recall, remember } from "../storage.js";
import { t } from "../text/language.js";

const dialog = typedElement("key-dialog", HTMLDialogElement);
let key = recall("sessionStorage", "key");
/** @type {Promise<boolean> | undefined} Shared by calls that are refused together. */
let question;

/** The value of the Authorization header, if there is a key. */
export function authorization() {
  // A header holds bytes, and fetch refuses any character that is not one.
  return key && `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}`;
}

/** Resolves to whether a key was given. */
export function askForKey() {
  question ??= new Promise((resolve) => {
    setText("key-help", t(key ? "keyRefused" : "keyHelp"));
    dialog.returnValue = "";
    dialog.showModal();
    const finish = () => {
      question = undefined;
      input("key").value = "";
      resolve(dialog.returnValue === "given");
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
