/** The few things that each game calls by a name of its own. */

const WORDING = {
  rumble: {
    rules: "How to Rumble",
    waiting: "Waiting for the bell",
    start: "Ring the bell",
    late: "under way, so you join the queue",
    reopened: "Re-toss!",
  },
  classic: {
    rules: "How to play",
    waiting: "Waiting for the start",
    start: "Start the game",
    late: "under way, so you start from $0",
    reopened: "Still open!",
  },
};

/** @param {{game: keyof typeof WORDING}} room */
export const wordsOf = ({ game }) => WORDING[game];
