import { notLoaded } from "./error.js";

/**
 * A file of the package. It is loaded once, when it is first wanted, and again if that failed.
 * @template T
 */
export class Download {
  /** @type {Promise<T> | undefined} */
  #loading;
  #name;
  #load;

  /**
   * @param {string} name
   * @param {() => Promise<T>} load
   */
  constructor(name, load) {
    this.#name = name;
    this.#load = load;
  }

  get() {
    return (this.#loading ??= this.#load().catch((cause) => Promise.reject(this.discard(cause))));
  }

  /** @param {unknown} cause */
  discard(cause) {
    this.#loading = undefined;
    return notLoaded(this.#name, cause);
  }
}
