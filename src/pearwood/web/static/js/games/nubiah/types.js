// Generated from games/nubiah/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @import { Player } from "../../types.js" */
/** @import { Tally } from "../../types.js" */
/** @typedef {{player: Player, pips: number}} Tile */
/** @typedef {{name: string, squares: Array<string>, sums: Tally, needs: Tally}} Lane */
/** @typedef {{kind: "push", tile: Tile, lane: string, entry: string, exit: string, dropped: Tile | null}} Push */
/** @typedef {{tiles: Record<string, Tile | null>, hands: Record<Player, Array<number>>, lanes: Array<Lane>}} NubiahPieces */
/** @typedef {{sums: Array<Tally>}} NubiahTotals */

export {};
