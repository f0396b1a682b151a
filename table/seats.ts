/** The users of a new world. A seat is a short name for one of them. */
export const SEATS = [
  { seat: "gm", _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#b8863b" },
  { seat: "gm2", _id: "gamemaster000002", name: "Second GM", role: 4, color: "#8a6bb8" },
  { seat: "player1", _id: "player0000000001", name: "Player 1", role: 1, color: "#3b82b8" },
  { seat: "player2", _id: "player0000000002", name: "Player 2", role: 1, color: "#4a9a5a" },
] as const;

export const ASSISTANT_ROLE = 3;
export const OWNER_LEVEL = 3;
