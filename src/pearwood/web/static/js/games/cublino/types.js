// Generated from games/cublino/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @import { Player } from "../../types.js" */
/** @typedef {{player: Player, top: number, north: number, east: number}} Die */
/** @typedef {{kind: "tip" | "jump", origin: string, target: string, direction: string, before: Die, after: Die, over?: string}} Step */
/** @typedef {{dice: Record<string, Die>}} CublinoPieces */

export {};
