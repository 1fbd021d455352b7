// Generated from games/cublino/pur/data.py, which explains the fields, by `python -m tools.browser_types`.

/** @import { Tally } from "../../../types.js" */
/** @typedef {{score: Tally, score_if_cut_short: Tally}} PurTotals */

export {};
