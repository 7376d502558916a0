/**
 * What the shell lends to everything that it draws.
 * @typedef {object} Context
 * @property {(action: import("../screen").Action) => void} send Report a click to Python.
 * @property {(key: string) => string} word A text of the `[page]` table.
 * @property {string} deck The current scene's deck; empty at a dice table.
 * @property {(id: string) => boolean} pickable
 * @property {(id: string) => boolean} picked
 * @property {(id: string) => void} toggle Pick or unpick, and draw the same screen again.
 * @property {(id: string) => void} openRule
 */

/**
 * What a table module's `mount(ctx)` returns.
 * @template Scene
 * @typedef {object} Table
 * @property {HTMLElement} el The felt.
 * @property {HTMLElement} slot Where the shell puts the controls.
 * @property {(scene: Scene) => Promise<void>} draw Resolves when the animations rest.
 * @property {() => boolean} [suspense] True while words beside the table would give away what it is about to show.
 * @property {() => void} destroy
 */

export {};
