/** The shapes that the server sends. docs/reference/protocol.md gives the meaning of each field. */

/**
 * @typedef {object} View
 * @property {Room} room
 * @property {Settings} settings
 * @property {Record<string, Player>} [players]
 * @property {Tally} [tally]
 * @property {ComingCategory[]} [lineup]
 * @property {Board} [board]
 * @property {Stage} stage
 * @property {Clue} [clue]
 * @property {Race} [race]
 * @property {Ruling} [ruling]
 * @property {Record<string, Cue>} [cues]
 * @property {News} [news]
 * @property {string[]} [stock]
 * @property {Me} [me]
 */

/** @typedef {string | number} Id Opaque: compare it, and send it back as it came. */
/** @typedef {Record<string, any>} Settings */
/** @typedef {"rookie" | "regular" | "champion"} Skill */
/** @typedef {"unknown" | "working" | "unavailable"} MicrophoneState */
/** @typedef {{code: string, message: string}} Refusal */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} match
 * @property {"rumble" | "classic"} game
 * @property {string} mode
 * @property {boolean} [human]
 * @property {boolean} [host_changing]
 * @property {boolean} [console]
 * @property {"on" | "muted"} [screen]
 * @property {boolean} [screen_speaks]
 * @property {boolean} [paused]
 * @property {boolean} [locked]
 * @property {string} [notice]
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} [profession]
 * @property {string} [place]
 * @property {"lobby" | "queue" | "ring" | "out"} status
 * @property {Skill} [robot]
 * @property {string} [photo]
 * @property {boolean} [online]
 * @property {number} [score]
 * @property {number} [draw]
 * @property {number} [edge]
 * @property {boolean} [rider]
 * @property {string} [aim]
 * @property {number} [bounty]
 * @property {number} [pledged]
 * @property {boolean} [revived]
 * @property {boolean} [removed]
 * @property {boolean} [sound]
 * @property {MicrophoneState} [microphone]
 * @property {"page" | "browser"} [recogniser]
 */

/**
 * @typedef {object} Tally
 * @property {number} clues
 * @property {number} [round]
 * @property {boolean} [final]
 * @property {number} [left]
 * @property {number} [round_ends]
 * @property {number} [queue]
 * @property {number} [ceiling]
 * @property {number} [next_entry]
 * @property {boolean} [falling]
 * @property {number} [overtime]
 */

/** @typedef {{title: string, round?: number, later?: boolean}} ComingCategory A category that is coming. */
/** @typedef {{values: number[], columns: Record<string, Column>}} Board */

/**
 * @typedef {object} Column
 * @property {Id} category
 * @property {string} title
 * @property {string} [note]
 * @property {number[]} [open]
 * @property {string} [run]
 */

/**
 * @typedef {"lobby" | "opening" | "spotlight" | "pick" | "wager" | "race" | "answer" | "write_in"
 *   | "reveal" | "ballot" | "closing" | "over"} StageName
 */
/** @typedef {{least: number, most: number, step: number}} Limits What a player may wager. */
/** @typedef {"solo" | "write_in"} ClueKind How a clue is played, if it is no race. */

/**
 * @typedef {object} Stage
 * @property {StageName} name
 * @property {Id} id
 * @property {number} [opens]
 * @property {number} [deadline]
 * @property {string} [player]
 * @property {number} [column]
 * @property {"voice" | "typing" | "call"} [mode]
 * @property {boolean} [unarmed]
 * @property {boolean} [prompted]
 * @property {boolean} [reminded]
 * @property {string} [words]
 * @property {"introduction" | "anecdote"} [occasion]
 * @property {string[]} [players]
 * @property {string[]} [placed]
 * @property {boolean} [secret]
 * @property {Limits} [limits]
 * @property {number} [amount]
 * @property {string[]} [done]
 * @property {boolean} [ruled]
 * @property {number} [ready]
 * @property {number} [needed]
 * @property {number} [voted]
 * @property {number} [voters]
 * @property {string} [winner]
 * @property {string[]} [winners]
 * @property {string} [standings]
 */

/**
 * @typedef {object} Clue
 * @property {Id} id
 * @property {number} column
 * @property {number} row
 * @property {string} title
 * @property {number} value
 * @property {string} [note]
 * @property {number} [year]
 * @property {boolean} [stand_in]
 * @property {ClueKind} [manner]
 * @property {Record<string, number>} [wagers]
 * @property {boolean} [question_form]
 * @property {string[]} [missed]
 * @property {string} [text]
 * @property {number} [shown]
 * @property {string} [response]
 */

/**
 * @typedef {object} Race
 * @property {Id} id
 * @property {Id} [cue]
 * @property {number} [arms]
 * @property {number} [ends]
 * @property {boolean} [retoss]
 * @property {boolean} [closed]
 * @property {{player: string, ms?: number}[]} [order]
 */

/**
 * @typedef {object} Answer
 * @property {string} player
 * @property {boolean} [correct]
 * @property {string} [heard]
 * @property {string} [reason]
 * @property {number} [wager]
 * @property {Objection} [objection]
 */

/** @typedef {{votes: number, needed: number, ring_votes?: number, ring_needed?: number}} Objection */

/**
 * @typedef {object} Ruling
 * @property {Id} id
 * @property {Id} clue
 * @property {string} title
 * @property {number} value
 * @property {string} [text]
 * @property {ClueKind} [manner]
 * @property {"correct" | "wrong" | "stumper" | "thrown_out"} outcome
 * @property {string} [player]
 * @property {"mike" | "console" | "room"} by
 * @property {boolean} [reversed]
 * @property {Answer[]} [answers]
 * @property {string} [response]
 * @property {Record<string, number>} [changes]
 * @property {Objection} [objection]
 */

/** @typedef {{speaker: string, text: string, clip?: string, at: number, ms: number, on_screen?: boolean}} Cue */
/** @typedef {{kind: string, player?: string, by?: string, number?: number, column?: number}} NewsEvent */
/** @typedef {{id: Id, events?: NewsEvent[]}} News */

/** @typedef {"top_rope" | "targeting" | "bounties" | "saves" | "gifts"} Extra One that a player declares. */
/** @typedef {{targets?: string[], most?: number, can_withdraw?: boolean}} Offer */

/**
 * @typedef {object} Me
 * @property {string} player
 * @property {number} [draw]
 * @property {number} [enters_in]
 * @property {number} [entry]
 * @property {Partial<Record<Extra, Offer>>} [offers]
 * @property {number} [rest]
 * @property {"live" | "warm_up"} [buzz]
 * @property {{ms: number, place?: number}} [press]
 * @property {string} [respelling]
 * @property {boolean} [ready]
 * @property {Limits} [limits]
 * @property {number} [wager]
 * @property {string} [written]
 * @property {boolean} [objected]
 * @property {string[]} [disputed]
 * @property {string} [vote]
 */

export {};
