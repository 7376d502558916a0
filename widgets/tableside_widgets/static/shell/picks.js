/** What has been picked, which lives in the browser until it is confirmed. */
export function selection() {
  /** @type {import("../screen").Pick | undefined} */
  let pick;
  /** @type {string[]} */
  let chosen = [];
  const offers = (/** @type {string} */ id) => pick?.ids.includes(id) ?? false;

  return {
    offers,
    has: (/** @type {string} */ id) => chosen.includes(id),
    list: () => [...chosen],
    /** @param {import("../screen").Pick | undefined} next */
    follow(next) {
      const same = next?.key === pick?.key;
      pick = next;
      chosen = same ? chosen.filter(offers) : [];
    },
    /** @param {string} id */
    toggle(id) {
      if (!pick || !offers(id)) return;
      chosen = chosen.includes(id)
        ? chosen.filter((other) => other !== id)
        : [...chosen, id].slice(-pick.max);
    },
  };
}
