// Generated from service/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @typedef {"small" | "medium" | "large"} HeadStartSize */
/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{id: string, values?: Record<string, unknown>, plural?: string, context?: string}} Message */
/** @typedef {"light" | "dark"} Player */
/** @typedef {Record<Player, number>} Tally */
/** @typedef {Player | "both"} Seat */
/** @typedef {"draw" | "takeback" | "rematch"} OfferKind */
/** @typedef {"accepted" | "declined" | "withdrawn" | "asker_moved" | "other_moved" | "game_over"} OfferEnding */
/** @typedef {"won" | "assisted" | "drawn" | "lost" | "left"} MatchResult */
/** @typedef {"unjoined" | "called_off" | "damaged"} Omission */
/** @typedef {"added" | "advanced" | "present" | "in_play" | "unreadable"} RestoreStatus */
/** @typedef {{aim: Message, rules: Array<Message>, footnote: Message}} Rulebook */
/** @typedef {{result: string, reason: string}} Outcome */
/** @typedef {{text: string, turn: Player, points?: Tally}} Position */
/** @typedef {{move: string, player: Player, events: Array<Fields>, outcome: Outcome | null, ending?: Message}} Ply */
/** @typedef {{ply: number, position: Position, last: Ply | null, comments: Array<string>}} Snapshot */
/** @typedef {{game: string, rules: string, switches: Record<string, string>, start: string, first: Player}} Setup */
/** @typedef {{outcome: Outcome | null, ending: Message | null, final_points: Tally | null}} Result */
/** @typedef {{game: string, rules: string, switches: Record<string, string>, start: string, first: Player, outcome: Outcome | null, ending: Message | null, final_points: Tally | null, moves: Array<string>, scene: Snapshot, legal: Array<Ply>}} LineState */
/** @typedef {{rules: string, position: string, words: Array<string>, tags: Record<string, string>, declared: Outcome | null}} Analysis */
/** @typedef {{id: string, version: number}} SavedAnalysis */
/** @typedef {{rules: string, position: string, words: Array<string>, tags: Record<string, string>, declared: Outcome | null, saved: SavedAnalysis | null}} OpenedAnalysis */
/** @typedef {{kind: OfferKind, by: Player}} Offer */
/** @typedef {{kind: OfferKind, by: Player, how: OfferEnding, version: number}} EndedOffer */
/** @typedef {{seconds: number, increment: number, left: Record<Player, number>, running: Player | null, since: number}} Clock */
/** @typedef {{size: HeadStartSize, description: Message}} HeadStartOption */
/** @typedef {{size: HeadStartSize, to: "me" | "opponent"}} WantedHeadStart */
/** @typedef {{size: HeadStartSize, player: Player}} HeadStart */
/** @typedef {{id: string, level: number, result: MatchResult}} MatchedGame */
/** @typedef {{game: string, level: number, began: number, games: number, history: Array<MatchedGame>}} MatchMeProgress */
/** @typedef {{rated: boolean, tournament: string | null}} ClubTerms */
/** @typedef {{game: string, rules: string, switches: Record<string, string>, start: string, first: Player, outcome: Outcome | null, ending: Message | null, final_points: Tally | null, id: string, opponent: string, side: Player, match_me: boolean, head_start: HeadStart | null, club: ClubTerms | null, joined: boolean, names: Record<Player, string>, free_move: Record<Player, boolean>, called_off: boolean, failure: Message | null, offer: Offer | null, ended_offer: EndedOffer | null, rematch: string | null}} SettledState */
/** @typedef {{version: number, line_version: number, plies: number, takeback_to: number | null, occurrences: number, repeats_left: number | null, quiet_left: number | null}} MovingState */
/** @typedef {{present: Record<Player, boolean>, spectators: number}} Presence */
/** @typedef {{game: string, rules: string, switches: Record<string, string>, start: string, first: Player, outcome: Outcome | null, ending: Message | null, final_points: Tally | null, id: string, opponent: string, side: Player, match_me: boolean, head_start: HeadStart | null, club: ClubTerms | null, joined: boolean, names: Record<Player, string>, free_move: Record<Player, boolean>, called_off: boolean, failure: Message | null, offer: Offer | null, ended_offer: EndedOffer | null, rematch: string | null, version: number, line_version: number, plies: number, takeback_to: number | null, occurrences: number, repeats_left: number | null, quiet_left: number | null, present: Record<Player, boolean>, spectators: number, moves: Array<string>, moves_from: number, scenes: Array<Snapshot>, legal: Array<Ply>, warning: Message | null, seat: Player | "both" | null, clock: Clock | null}} GameState */
/** @typedef {{id: string, game: string, rules: string, opponent: string, joined: boolean, names: Record<Player, string>, first: Player, offer: Offer | null, called_off: boolean, token: string, seat: Seat, waiting: boolean, damaged: boolean, analysed: boolean, plies: number, turn: Player, result: string, reason: string | null, updated: number}} GameSummary */
/** @typedef {{games: Array<GameSummary>, more: boolean}} GameList */
/** @typedef {{id: string, copy: string, opponent: string, side: Player, created: number, updated: number, record: string}} BackupEntry */
/** @typedef {{games: Array<BackupEntry>, left_out: Array<Omission>, remaining: number, next: string | null}} BackupPage */
/** @typedef {{status: RestoreStatus, problem?: Message}} RestoredGame */
/** @typedef {{games: Array<RestoredGame>, stopped: Message | null}} RestoreReport */
/** @typedef {{id: string, token: string}} SeatToken */
/** @typedef {{link: string, qr: Array<string>, reachable: boolean}} Link */
/** @typedef {{position: Position, move: Ply}} Showcase */
/** @typedef {{game: string, title: string, presets: Record<string, Record<string, string>>, picture: Showcase, head_starts: Array<HeadStartOption>, bots: Array<string>}} CatalogueEntry */
/** @typedef {{chance: number, proven: boolean, text: Message}} Score */
/** @typedef {{move: string, explanation: Message}} Advice */
/** @typedef {{move: string, explanation: Message, ply: number}} Hint */
/** @typedef {{line: Array<string>, score: Score, explanation: Message, twins: Array<string>}} BestLine */
/** @typedef {{line: Array<string>, explanation: Message}} Refutation */
/** @typedef {{line: Array<string>, chance: number, proven: boolean, exact?: boolean}} BestPlay */
/** @typedef {{holds: boolean, score: Score, refutation: Refutation | null}} TriedMove */
/** @typedef {{ply: number, player: Player, move: string, verdict: string, headline: Message, remarks: Array<Message>, better: Advice | null, best: BestPlay | null, better_line: Array<string>, refutation: Refutation | null, twins: Array<string>, score: Score}} ReviewedMove */
/** @typedef {{game: string, rules: string, position: string, score: Score, moves: Array<ReviewedMove>, turning_point: number | null, faults: Array<Message>, record: Message}} Review */
/** @typedef {{progress?: number, review?: Review, detail?: Message}} ReviewUpdate */
/** @typedef {{game: string, board: Snapshot, near: Array<string>, before: string, typed: string, after: string}} Slip */
/** @typedef {{number: number, cause: Message, among_others: boolean, rules: Array<string>, slip?: Slip}} BadGame */
/** @typedef {{ids: Array<string>, warnings: Array<Message>, skipped: Array<Message>, analysis?: string, bad?: BadGame}} ImportReport */
/** @typedef {{position: Position, problem: Message | null, outcome: Outcome | null}} Arrangement */
/** @typedef {{key: string, title: Message, task: Message, position: string, praise: Message, focus: Array<string>, faults: Record<string, Message | null>}} Lesson */
/** @typedef {{lessons: Array<Lesson>}} Lessons */
/** @typedef {{position: string, line: Array<string>, grade: string}} Puzzle */
/** @typedef {{puzzles: Array<Puzzle>, daily: number}} Puzzles */

export {};
