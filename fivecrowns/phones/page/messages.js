// The messages between the game and this page. messages.py has the same shapes.

/**
 * @typedef {{hand: string, table: string, row: string, selected: number | null}} Seen
 * @typedef {"title" | "lost" | "long_lost" | "sending" | "read_more" | "hand" | "table" | "close"} Word
 * @typedef {{kind: string, title: string, portraits: string[], confetti: boolean}} Moment
 * @typedef {{carried: number, closings: {before: number, neighbors: number[]}[]}} Preview
 * @typedef {{title: string, text: string, answers: Button[]}} Question
 * @typedef {Button & {question: Question | null}} Name
 * @typedef {{carried: number[], before: number, onto: number | null}} Drop
 * @typedef {{joins: number[], fits: number[]}} Targets
 * @typedef {{drop?: Drop, lifted?: number}} Details
 * @typedef {(what: string, details?: Details) => Promise<void>} Ask
 */

/**
 * @typedef {object} SeatLine
 * @property {number} seat
 * @property {number | null} place
 * @property {string} picture
 * @property {string} name
 * @property {string} news
 * @property {string} total
 * @property {string} laid
 * @property {string} rounds
 */

/**
 * @typedef {object} Button
 * @property {string} do
 * @property {string} label
 * @property {string} caption
 * @property {boolean} enabled
 * @property {boolean} lit
 * @property {string} picture
 * @property {boolean} repeats
 * @property {number[]} columns
 * @property {string} card
 */

/**
 * @typedef {object} HeldCard
 * @property {string} card
 * @property {string} name
 * @property {string} select
 * @property {string} discard
 * @property {string} label
 * @property {string} small
 * @property {string} large
 * @property {boolean} selected
 * @property {boolean} marked
 * @property {{text: string, kind: "plain" | "spare" | "cost"} | null} tag
 * @property {Targets} targets
 */

/**
 * @typedef {object} Group
 * @property {number} first
 * @property {number} size
 * @property {string} caption
 * @property {string} label
 * @property {string} meld
 * @property {string} select
 * @property {boolean} selected
 * @property {boolean} offers
 * @property {Targets} targets
 */

/**
 * @typedef {object} View
 * @property {Record<Word, string>} words
 * @property {{room: string, text_size: number, language: string}} look
 * @property {string} heading
 * @property {string} name
 * @property {number | null} seat
 * @property {string} prompt
 * @property {string} spoken
 * @property {"calm" | "turn" | "last-turn" | "answer"} urgency
 * @property {Seen} seen
 * @property {Name[]} names
 * @property {string} note
 * @property {{text: string, leave: Button} | null} owner
 * @property {Button[]} piles
 * @property {HeldCard[]} hand
 * @property {Group[]} groups
 * @property {number} most_cards
 * @property {string[]} score
 * @property {Preview | null} preview
 * @property {Button[]} toolbar
 * @property {Moment | null} moment
 * @property {Question | null} question
 * @property {SeatLine[]} seats
 * @property {string[]} log
 * @property {boolean} is_last
 */

export {};
