// Generated from games/cublino/contra/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @import { Die } from "../types.js" */
/** @typedef {{kind: "battle", square: string, attackers: Record<string, Die>, defenders: Record<string, Die>, attack: number, defence: number, removed: string | null}} Battle */

export {};
