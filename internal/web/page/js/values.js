// The parts of a sheet whose shape the API leaves open, as it depends on the system.

/** @typedef {string | null | undefined | Keys | (string | Keys)[]} Value */
/** @typedef {{[key: string]: Value}} Keys */
/** @typedef {{options?: Keys, situation?: Keys, fighters?: Keys[], house_rules?: Keys[]}} Outline */
/** @typedef {{grid: string, rows: string[]}} Ground */

/**
 * @param {Value} value
 * @returns {Keys}
 */
export const asKeys = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});

/** @param {Value} value */
export const asList = (value) => (Array.isArray(value) ? value : []);
