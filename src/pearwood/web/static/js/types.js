// What the server sends. web/scenes.py and web/table.py write these shapes.

/** @typedef {"light" | "dark"} Player */
/** @typedef {Player | "both"} Seat */
/** @typedef {Record<Player, number>} Tally */
/** @typedef {{result: string, reason: string}} Outcome */

/** @typedef {{player: Player, pips: number}} Tile  A neutral tile is null. */
/** @typedef {{name: string, squares: string[], sums: Tally, needs: Tally}} Lane */
/** @typedef {{kind: "push", tile: Tile, lane: string, entry: string, exit: string, dropped: Tile | null}} Push */

/** @typedef {{player: Player, top: number, north: number, east: number}} Die */
/** @typedef {{kind: "tip" | "jump", origin: string, target: string, before: Die, after: Die}} Step */
/**
 * @typedef {object} Battle
 * @property {"battle"} kind
 * @property {string} square
 * @property {Record<string, Die>} attackers
 * @property {Record<string, Die>} defenders
 * @property {number} attack
 * @property {number} defence
 * @property {string | null} removed
 */

/**
 * @typedef {object} Position
 * @property {string} text
 * @property {Player} turn
 * @property {Record<string, Tile | null>} [tiles]
 * @property {Record<Player, number[]>} [hands]
 * @property {Lane[]} [lanes]
 * @property {Record<string, Die>} [dice]
 * @property {Tally} [score]
 * @property {Tally} [score_if_cut_short]
 */

/**
 * A move with what it did or would do. The sums and scores are those after it.
 * @typedef {object} Ply
 * @property {string} move
 * @property {Player} player
 * @property {(Push | Step | Battle)[]} events
 * @property {Outcome | null} outcome
 * @property {Tally[]} [sums]
 * @property {Tally} [score]
 * @property {Tally} [score_if_cut_short]
 */

/** @typedef {{ply: number, position: Position, last: Ply | null, comments: string[]}} Snapshot */

/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {{kind: OfferKind, by: Player}} Offer */
/** @typedef {"accepted" | "declined" | "withdrawn" | "asker_moved" | "other_moved" | "game_over"} OfferEnding */
/** @typedef {{seconds: number, increment: number, left: Tally, running: Player | null}} Clock */

/**
 * @typedef {object} GameState
 * @property {string} id
 * @property {number} version
 * @property {number} line_version  Changes when the moves do.
 * @property {string} game
 * @property {string} rules
 * @property {Record<string, string>} switches
 * @property {string} start
 * @property {Player} first
 * @property {string} opponent
 * @property {Player} side  Of whoever made the game.
 * @property {boolean} joined
 * @property {Record<Player, string>} names
 * @property {Record<Player, boolean>} present
 * @property {number} spectators
 * @property {Clock | null} clock
 * @property {Record<Player, boolean>} free_move  Who has not moved since the join.
 * @property {boolean} called_off
 * @property {Offer | null} offer
 * @property {number | null} takeback_to  The plies that would be left.
 * @property {(Offer & {how: OfferEnding, version: number}) | null} ended_offer
 * @property {string | null} rematch  Its id.
 * @property {string[]} moves  The latest, as sent; the page fills in the rest.
 * @property {number} moves_from  The index of the first that was sent.
 * @property {Snapshot[]} scenes  The last few.
 * @property {Outcome | null} outcome
 * @property {number} occurrences
 * @property {number | null} repeats_left
 * @property {number | null} quiet_left
 * @property {Seat | null} seat  Null for a spectator.
 * @property {Ply[]} legal  Empty unless it is this seat's turn.
 */

/** @typedef {{game: string, title: string, presets: Record<string, Record<string, string>>,
 *   picture: {position: Position, move: Ply}}} CatalogueEntry */

/**
 * A row of "My games".
 * @typedef {Pick<GameState, "id" | "game" | "rules" | "opponent" | "joined" | "names" | "first" | "offer" | "called_off">
 *   & {token: string, seat: Seat, waiting: boolean, damaged: boolean,
 *   plies: number, turn: Player, result: string, reason: string | null, updated: number}} GameSummary
 */

/**
 * A line of moves on a board that belongs to no game.
 * @typedef {Pick<GameState, "game" | "rules" | "switches" | "start" | "first" | "moves" | "outcome" | "legal">
 *   & {scene: Snapshot}} LineState
 */

/** @typedef {{chance: number, win_in: number | null, proven: boolean, text: string}} Score  Always light's. */

export {};
