/** @type {Record<string, import("../panels").Mount>} */
export const kinds = {};
