// Generated from service/club/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @import { Player } from "../types.js" */
/** @import { Seat } from "../types.js" */
/** @import { WantedHeadStart } from "../types.js" */
/** @typedef {"round-robin" | "swiss"} System */
/** @typedef {"entry" | "playing" | "finished"} Stage */
/** @typedef {"*" | "1-0" | "0-1" | "1/2-1/2" | "0-0"} ClubResult */
/** @typedef {"direct" | "sonneborn_berger" | "buchholz_cut" | "buchholz" | "wins" | "dark_games"} TieBreak */
/** @typedef {{id: string, name: string, bot: boolean}} MemberName */
/** @typedef {{rating: number, deviation: number, provisional: boolean, games: number}} Rating */
/** @typedef {{id: string, name: string, bot: boolean, organiser: boolean, here: boolean, playing: string | null, ratings: Record<string, Rating>}} Member */
/** @typedef {{name: string, members_only: boolean, me: Member | null, profiles: Array<MemberName>, guest_games: number}} Identity */
/** @typedef {{name: string, members_only: boolean, me: Member | null, profiles: Array<MemberName>, guest_games: number, recovery_code: string}} NewProfile */
/** @typedef {{connections: number, games: number, searches: number, thinking: number, spectators: number, profiles: number}} Limits */
/** @typedef {{name: string, members_only: boolean, has_code: boolean, limits: Limits}} Settings */
/** @typedef {{seconds: number, increment: number}} TimeControl */
/** @typedef {{game: string, rules: string, clock: TimeControl | null, rated: boolean}} Terms */
/** @typedef {{game: string, rules: string, clock: TimeControl | null, rated: boolean, id: string, by: MemberName, to: MemberName | null, side: Player | "random", head_start: WantedHeadStart | null, declined: boolean}} Challenge */
/** @typedef {{before: number, after: number}} RatingChange */
/** @typedef {{id: string, name: string}} TournamentName */
/** @typedef {{id: string, game: string, rules: string, light: MemberName, dark: MemberName | null, rated: boolean, tournament: TournamentName | null, round: number, board: number, hosted: boolean, result: ClubResult, reason: string | null, rating_changes: Record<Player, RatingChange> | null, created: number}} ClubGame */
/** @typedef {{games: Array<ClubGame>, more: boolean}} ClubGames */
/** @typedef {{game: string, rules: string, clock: TimeControl | null, rated: boolean, id: string, name: string, system: System, stage: Stage, round: number, rounds: number, entrants: number}} TournamentSummary */
/** @typedef {{rank: number, member: MemberName, points: number, tie_breaks: Array<number>, withdrawn: boolean}} Standing */
/** @typedef {{game: string, rules: string, clock: TimeControl | null, rated: boolean, id: string, name: string, system: System, stage: Stage, round: number, rounds: number, entrants: number, cycles: number, wooden: boolean, no_show_seconds: number, pause_seconds: number | null, next_round_in: number | null, tie_breaks: Array<TieBreak>, standings: Array<Standing>, boards: Array<Array<ClubGame>>}} Tournament */
/** @typedef {{members: Array<Member>, games: Array<ClubGame>, tournaments: Array<TournamentSummary>}} Lobby */
/** @typedef {{at: number, rating: number, deviation: number}} RatingPoint */
/** @typedef {{member: Member, graphs: Record<string, Array<RatingPoint>>}} MemberPage */
/** @typedef {{id: string, rules: string, seat: Seat, opponent: MemberName, rated: boolean, tournament: TournamentName | null, round: number}} OwnGame */
/** @typedef {{me: MemberName | null, challenges: Array<Challenge>, games: Array<OwnGame>}} News */
/** @typedef {{me: MemberName | null, challenges: Array<Challenge>, games: Array<OwnGame>, revision: string | null}} PushedNews */
/** @typedef {{lessons: Record<string, Array<string>>, puzzles: Record<string, Record<string, "solved" | "missed">>}} Progress */

export {};
